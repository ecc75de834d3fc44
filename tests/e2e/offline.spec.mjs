// The hosted app with its server stopped, and across an update.

import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { Board, expect, exported, test } from "./support/app.mjs";
import { serve } from "./support/server.mjs";

test.use({ serviceWorkers: "allow" });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it is installable, and whole with the server stopped", async ({ app, page }) => {
  const site = await serve();
  await page.goto(`${site.origin}/lessons/app/`);
  await isKept(page);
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

  const digest = (text) => createHash("sha256").update(text).digest("base64");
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

test("a frame, an element and the single file register nothing", async ({ page, site }) => {
  const registered = [];
  await page.exposeFunction("noteRegistration", (address) => registered.push(address));
  await page.addInitScript(() => void (ServiceWorkerContainer.prototype.register = () => window.noteRegistration(location.pathname)));
  for (const address of ["/lessons/app/zongheng.html", "/examples/lesson.html", "/lessons/app/index.html"]) {
    await page.goto(site.origin + address);
    await page.evaluate(() => Zongheng.ready);
  }
  await page.evaluate(() => void document.body.append(Object.assign(document.createElement("iframe"), { src: "./" })));
  await expect(page.frameLocator("body > iframe").locator(".caption")).toBeAttached();
  expect(registered).toEqual(["/lessons/app/index.html"]);
});
