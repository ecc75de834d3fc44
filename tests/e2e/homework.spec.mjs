// An activity that is made, given out, done and collected.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { unzipSync } from "fflate";
import { Board, expect, exported, test } from "./support/app.mjs";
import { serve } from "./support/server.mjs";

const TASK = "topic=magic&board=3:8g,1g,6g,3g,5g,7g,4g&numbers=1-9";
const WORDS = '<img src=x onerror="throw 1"> & 和是多少？';
const ACTIVITY = { zongheng: "activity", v: 1, title: "<Week> & 3", pages: [{ link: TASK }, { text: WORDS, question: { answer: "1/2" } }] };

const packed = (value) => `1${deflateSync(JSON.stringify(value)).toString("base64url")}`;

async function finishTask(app) {
  await app.cell(3, 2).click();
  await app.button("9").click();
  await app.cell(3, 3).click();
  await app.button("2").click();
}

async function answer(app, text) {
  await app.find(".page-panel input").fill(text);
  await app.button("Check").click();
}

test("three pupils do an activity with different help, and the teacher collects it", async ({ app, browser }, testInfo) => {
  await app.open(TASK);
  await app.button("Settings").click();
  await app.button("Add to an activity").click();
  await app.element.getByLabel("Title").fill("Week 3");
  await app.button("Add a page of words").click();
  const second = app.element.getByRole("group", { name: "Page 2" });
  await second.getByLabel("What the pupil reads").fill(WORDS);
  await second.getByRole("combobox").selectOption("number");
  await app.button("Give it out").click();
  await expect(app.find(".studio-alerts")).toHaveText("Page 2: The question has no right answer yet.");
  await second.getByLabel("The right number").fill("1/2");
  await app.button("Give it out").click();
  const link = await app.element.getByLabel("Link for the pupils").inputValue();

  const handIn = async (name, work) => {
    const page = await (await browser.newContext()).newPage();
    const pupil = new Board(page);
    await page.goto(link);
    await work(pupil);
    await pupil.button("Go on").click();
    await expect(pupil.find(".page-text")).toHaveText(WORDS);
    await answer(pupil, "0.5");
    await pupil.find(".onward").click();
    await pupil.element.getByLabel("To hand it in, write your name").fill(name);
    return pupil;
  };
  const linkOf = (pupil) => pupil.element.getByLabel("Send this to your teacher").inputValue();
  const ann = await linkOf(await handIn("Ann", finishTask));
  const bo = await linkOf(await handIn("=Bo", (pupil) => pupil.button("Hint").click().then(() => finishTask(pupil))));
  const mei = await (await handIn("李梅", (pupil) => pupil.button("Finish it").click())).download("Or save it as a file", testInfo);

  await app.button("Collect results").click();
  await app.find(".results-text").fill(`Ann: here you are ${ann}.\nBo: ${bo}\nCy: ${bo.slice(0, -20)}`);
  await app.button("Add").click();
  await app.find("input[type=file]").setInputFiles(mei);
  await expect(app.find(".marks-table tbody tr")).toHaveText([/^Ann2✓✓$/, /^=Bo2\(✓\)1 · 0✓$/, /^李梅1○✓$/]);
  await expect(app.find(".problems")).toHaveText("Line 3: The link is damaged. It may have been cut short.");
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.element.getByRole("button", { name: /CSV/ }).click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("'=Bo,1,2,with hints,1,0,alone,0,0");

  await app.find(".marks-table td button").first().click();
  await expect(app.cell(3, 2)).toHaveAccessibleName(/9/);
  await app.button("Back to results").click();
  await expect(app.find(".marks-table tbody tr")).toHaveCount(3);
});

test("500 results are marked in a worker, and drawn a part at a time", async ({ app, page }) => {
  const pages = Array.from({ length: 14 }, () => [1, 0, 0, "", "9"]);
  const chat = Array.from({ length: 500 }, (_, place) => `#hand-in=${packed(["lo-shu", `Pupil ${place}`, pages])}`);
  await app.open();
  await app.button("For teachers").click();
  await app.button("Collect results").click();
  await app.find(".results-text").fill(chat.join("\n"));
  await Promise.all([page.waitForEvent("worker"), app.button("Add").click()]);
  await expect(app.find(".studio")).toContainText("1 to 35 of 500");
  await app.button("Later pupils").click();
  await expect(app.find(".marks-table tbody th").first()).toHaveText("Pupil 35");
});

test("a draft outlasts a reload, and reaches pupils as one file and on paper", async ({ app, page }, testInfo) => {
  await app.open();
  await app.button("For teachers").click();
  await app.find("input[type=file]").setInputFiles({ name: "week.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(ACTIVITY)) });
  await expect(app.element.getByLabel("Title")).toHaveValue(ACTIVITY.title);
  await app.open();
  await app.button("For teachers").click();
  await app.button(`${ACTIVITY.title} (pages: 2)`).click();
  await app.button("Give it out").click();
  await app.button("Save").click();
  const file = await app.download("Save one file that works offline", testInfo);
  await app.button("Print").click();
  await app.button("Lay it out on paper, with its key").click();
  await expect(app.element).toContainText(WORDS);
  await expect(app.element).toContainText("1/2");

  await page.goto(`file://${file}`);
  await expect(app.find(".activity-bar .title")).toHaveText(ACTIVITY.title);
});

test("a host page hears each result from a frame", async ({ page, site }) => {
  await page.goto("app/index.html");
  await page.evaluate((src) => {
    window.heard = [];
    addEventListener("message", ({ data }) => data.type === "zongheng-result" && window.heard.push(data.pages));
    document.body.replaceChildren(Object.assign(document.createElement("iframe"), { width: 900, height: 600, src }));
  }, `${site.origin}/lessons/app/?frame#activity=${packed(ACTIVITY)}`);
  const app = new Board(page, page.frameLocator("iframe").locator("zongheng-board"));
  await app.button("Hint").click();
  await finishTask(app);
  await expect.poll(() => page.evaluate("heard.at(-1)")).toEqual([{ outcome: "hinted", hints: 1, misses: 0 }, { outcome: "open", hints: 0, misses: 0 }]);
});

test("a SCORM package takes the name, reports and resumes, within the standard's limits", async ({ app, page }, testInfo) => {
  await app.open();
  const folder = testInfo.outputPath("package");
  const files = unzipSync(await exported(page, { format: "scorm", activity: ACTIVITY }));
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "text/xml");
    return [xml.querySelector("item title").textContent, xml.querySelector("resource").getAttribute("href")];
  }, readFileSync(`${folder}/imsmanifest.xml`, "utf8"));
  expect(manifest).toEqual([ACTIVITY.title, "index.html"]);

  writeFileSync(`${folder}/system.html`, `<link rel="icon" href="data:,"><script src="/runtime/scorm12.js"></script><iframe width="900" height="600"></iframe>`);
  const system = await serve({ folders: { "/runtime/": "node_modules/scorm-again/dist", "/": folder } });
  const pupil = new Board(page, page.frameLocator("iframe").locator("zongheng-board"));
  const launch = async (kept) => {
    await page.goto(`${system.origin}/system.html`);
    await page.evaluate((suspended) => {
      const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
      api.loadFromJSON({ cmi: { core: { student_name: "Li, Mei" }, suspend_data: suspended } });
      window.calls = [];
      for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const own = api[name].bind(api);
        api[name] = (...values) => {
          const reply = own(...values);
          window.calls.push({ name, values, reply });
          return reply;
        };
      }
      document.querySelector("iframe").src = "index.html";
    }, kept);
  };
  const leave = async () => {
    await page.evaluate(() => void (document.querySelector("iframe").src = "about:blank"));
    await expect.poll(() => page.evaluate(() => window.calls.at(-1).name)).toBe("LMSFinish");
    const calls = await page.evaluate(() => window.calls);
    expect(calls.filter(({ reply, values }) => reply !== "true" || values.some((value) => typeof value !== "string"))).toEqual([]);
    const values = Object.fromEntries(calls.filter(({ name }) => name === "LMSSetValue").map((call) => call.values));
    for (const [element, value] of Object.entries(values)) expect(value).toMatch(element === "cmi.suspend_data" ? /^[ -~]{1,4096}$/ : /^[ -~]{1,255}$/);
    return values;
  };

  await launch("");
  await finishTask(pupil);
  await expect(pupil.button("Go on")).toBeVisible();
  const first = await leave();
  expect(first).toMatchObject({ "cmi.core.lesson_status": "incomplete", "cmi.core.score.raw": "50", "cmi.core.exit": "suspend" });

  await launch(first["cmi.suspend_data"]);
  await answer(pupil, "2/4");
  await pupil.find(".onward").click();
  await expect(pupil.find(".hand-in")).toContainText("Li, Mei");
  expect(await leave()).toMatchObject({ "cmi.core.lesson_status": "completed", "cmi.core.score.raw": "100" });
  system.close();
});
