// The hosted app with its server stopped, and across an update.

import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { Board, expect, exported, test } from "./support/app.mjs";
import { serve } from "./support/server.mjs";

test.use({ serviceWorkers: "allow" });

const digest = (text) => createHash("sha256").update(text).digest("base64");
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it is installable, and whole with the server stopped", async ({ app, page }) => {
  const sent = [];
  // The module is fetched once even from a host that forbids the browser to keep a copy.
  const site = await serve({ headers: () => ({ "Cache-Control": "no-store" }), onSend: (path) => sent.push(path) });
  await page.goto(`${site.origin}/lessons/app/`);
  await isKept(page);
  expect(sent.filter((path) => /wasm|zongheng\.html/.test(path))).toEqual(["/lessons/app/zongheng.wasm"]);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  site.close();

  await page.goto(`${site.origin}/lessons/app/index.html?lang=zh-Hant#method=lux&n=6&step=end`);
  await expect(app.status).toContainText("111");
  const workerReplies = await page.evaluate(async () => {
    let replies = 0;
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => (replies += Boolean(data)));
      }
    };
    await Zongheng.complete({ topic: "magic", text: "8 . .\n. . 7\n. . ." });
    return replies;
  });
  expect(workerReplies).toBe(1);
  for (const options of [{ format: "pptx", link: "method=lux&to=1" }, { format: "scorm", activity: "queens" }]) {
    expect(String((await exported(page, options)).subarray(0, 2))).toBe("PK");
  }
  const singleFile = await page.evaluate(async () => {
    const digest = await crypto.subtle.digest("SHA-256", await (await fetch("zongheng.html")).arrayBuffer());
    return btoa(String.fromCharCode(...new Uint8Array(digest)));
  });
  expect(singleFile).toBe(digest(readFileSync("dist/zongheng.html")));
});

test("an update comes whole or not at all, waits for the lesson's end, and keeps the work", async ({ context }, testInfo) => {
  const folder = testInfo.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const site = await serve({ folders: { "/app/": folder } });
  const visit = async () => {
    const app = new Board(await context.newPage());
    await app.page.goto(`${site.origin}/app/#view=play`);
    await isKept(app.page);
    return app;
  };
  const release = (app) => app.page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--release"));
  const update = (app) =>
    app.page.evaluate(async () => {
      const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
      const worker = installing ?? waiting;
      while (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    });
  const lesson = await visit();
  await lesson.cell(1, 1).click();

  const [old, worker] = ["page.css", "zongheng-service-worker.js"].map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  const changed = `${old}:root{--release:2}`;
  writeFileSync(`${folder}/zongheng-service-worker.js`, worker.replace(digest(old), digest(changed)).replace('"version":"', '"version":"2'));
  writeFileSync(`${folder}/page.css.part`, changed);
  expect(await update(lesson)).toBe("redundant");
  renameSync(`${folder}/page.css.part`, `${folder}/page.css`);
  expect(await update(lesson)).toBe("installed");
  await lesson.page.reload();
  expect(await release(lesson)).toBe("");

  // A page outside the app's folder can watch the new release take over without holding the old one open.
  const watcher = await context.newPage();
  await watcher.goto(`${site.origin}/icon.svg`);
  const next = await watcher.evaluateHandle(async () => (await navigator.serviceWorker.getRegistration("/app/")).waiting);
  site.close();
  await lesson.page.close();
  await watcher.waitForFunction((worker) => worker.state === "activated", next, { polling: 100, timeout: 60_000 });

  const nextLesson = await visit();
  expect(await release(nextLesson)).toBe("2");
  await nextLesson.expectBoard("6:1-6");
  expect(await nextLesson.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a new release is offered in each tab, and the reload keeps the work", async ({ context }, testInfo) => {
  const folder = testInfo.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  writeFileSync(`${folder}/icon.png`, Buffer.concat([readFileSync("dist/icon.png"), Buffer.from("recompressed")]));
  const site = await serve({ folders: { "/app/": folder } });
  const tabs = [];
  for (const link of ["view=play", "method=lux&n=6&step=7"]) {
    const app = new Board(await context.newPage());
    await app.page.goto(`${site.origin}/app/#${link}`);
    await isKept(app.page);
    await app.ready();
    tabs.push(app);
  }
  const [playing, watching] = tabs;
  await playing.cell(1, 1).click();
  await expect(playing.find(".update")).toHaveCount(0);

  const edit = (name, change) => writeFileSync(`${folder}/${name}`, change(readFileSync(`${folder}/${name}`, "utf8")));
  edit("index.html", (html) => html.replace("<body>", '<body id="second-release">'));
  edit("zongheng-service-worker.js", (code) => code.replace('"version":"', '"version":"2'));
  await playing.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  for (const app of tabs) await expect(app.find(".update")).toContainText("A new version", { timeout: 60_000 });
  site.close();

  for (const app of tabs) {
    await expect(app.page.locator("#second-release")).toHaveCount(0);
    await app.button("Reload").click();
    await expect(app.page.locator("#second-release")).toBeAttached({ timeout: 60_000 });
    await app.ready();
    await expect(app.find(".update")).toHaveCount(0);
  }
  await playing.expectBoard("6:1-6");
  await watching.expectState({ method: "lux", step: 7 });
});

test("a frame, an element and the single file register nothing", async ({ page, site }) => {
  const registered = [];
  await page.exposeFunction("noteRegistration", (address) => registered.push(address));
  await page.addInitScript(() => void (ServiceWorkerContainer.prototype.register = () => window.noteRegistration(location.pathname)));
  for (const address of ["/lessons/app/zongheng.html", "/examples/lesson.html", "/lessons/app/index.html"]) {
    await page.goto(site.origin + address);
    await page.evaluate(() => Zongheng.ready);
  }
  await expect.poll(() => registered).not.toEqual([]);
  await page.evaluate(() => void document.body.append(Object.assign(document.createElement("iframe"), { src: "./" })));
  await expect(page.frameLocator("body > iframe").locator(".caption")).toBeAttached();
  expect(registered).toEqual(["/lessons/app/index.html"]);
});
