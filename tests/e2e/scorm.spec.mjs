// A SCORM package in a course system, which scorm-again stands in for.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { Board, expect, exported, test as base } from "./support/app.mjs";
import { ACTIVITY, answer, finishTask } from "./support/homework.mjs";
import { serve } from "./support/server.mjs";

const test = base.extend({
  course: async ({ app, page }, use, testInfo) => {
    await app.open();
    const folder = testInfo.outputPath("package");
    mkdirSync(folder, { recursive: true });
    for (const [name, bytes] of Object.entries(unzipSync(await exported(page, { format: "scorm", activity: ACTIVITY })))) writeFileSync(`${folder}/${name}`, bytes);
    writeFileSync(`${folder}/system.html`, `<link rel="icon" href="data:,"><script src="/runtime/scorm12.js"></script><iframe width="900" height="600"></iframe>`);
    const system = await serve({ folders: { "/runtime/": "node_modules/scorm-again/dist", "/": folder } });
    const calls = () => page.evaluate(() => window.calls);
    await use({
      folder,
      calls,
      pupil: new Board(page, page.frameLocator("iframe").locator("zongheng-board")),
      /** Opens the package. The call that `failing` names fails until `window.failing` is changed. */
      async launch({ core = {}, kept = "", failing = "" } = {}) {
        await page.goto(`${system.origin}/system.html`);
        await page.evaluate(([cmi, broken]) => {
          const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
          api.loadFromJSON({ cmi });
          [window.calls, window.failing] = [[], broken];
          for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
            const own = api[name].bind(api);
            api[name] = (...values) => {
              const reply = window.failing === name ? "false" : own(...values);
              window.calls.push({ name, values, reply });
              return reply;
            };
          }
          document.querySelector("iframe").src = "index.html";
        }, [{ core: { student_name: "Li, Mei", ...core }, suspend_data: kept }, failing]);
      },
      /** Leaves the package, and returns the last value that it gave to each element. */
      async leave() {
        await page.evaluate(() => void (document.querySelector("iframe").src = "about:blank"));
        await expect.poll(async () => (await calls()).at(-1).name).toBe("LMSFinish");
        const values = Object.fromEntries((await calls()).filter(({ name }) => name === "LMSSetValue").map((call) => call.values));
        for (const [element, value] of Object.entries(values)) expect(value).toMatch(element === "cmi.suspend_data" ? /^[ -~]{1,4096}$/ : /^[ -~]{1,255}$/);
        return values;
      },
    });
    system.close();
  },
});

test("a package takes the name, reports and resumes, within the standard's limits", async ({ course, page }) => {
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "text/xml");
    return [xml.querySelector("item title").textContent, xml.querySelector("resource").getAttribute("href")];
  }, readFileSync(`${course.folder}/imsmanifest.xml`, "utf8"));
  expect(manifest).toEqual([ACTIVITY.title, "index.html"]);

  const { pupil } = course;
  await course.launch();
  await finishTask(pupil);
  await expect(pupil.button("Go on")).toBeVisible();
  const first = await course.leave();
  expect(first).toMatchObject({ "cmi.core.lesson_status": "incomplete", "cmi.core.score.raw": "50", "cmi.core.exit": "suspend" });

  await course.launch({ kept: first["cmi.suspend_data"], core: { lesson_status: "incomplete", score: { raw: "50" } } });
  await answer(pupil, "2/4");
  await pupil.find(".onward").click();
  await expect(pupil.find(".hand-in")).toContainText("have reached the course under the name Li, Mei");
  expect(await course.leave()).toMatchObject({
    "cmi.core.lesson_status": "completed",
    "cmi.core.score.raw": "100",
    "cmi.core.session_time": expect.stringMatching(/^0000:0\d:\d\d$/),
    "cmi.interactions.1.id": "page-2",
    "cmi.interactions.1.student_response": "2/4",
    "cmi.interactions.1.result": "correct",
  });
  expect((await course.calls()).filter(({ reply }) => reply !== "true")).toEqual([]);
});

test("a finished attempt whose work has been emptied keeps its result", async ({ course }) => {
  await course.launch({ core: { lesson_status: "completed", score: { raw: "100" } } });
  await finishTask(course.pupil);
  await expect(course.pupil.button("Go on")).toBeVisible();
  expect(Object.keys(await course.leave()).filter((element) => /status|score/.test(element))).toEqual([]);
});

for (const failing of ["LMSInitialize", "LMSCommit"]) {
  test(`while ${failing} fails the pupil is told so and gets a link, and the app tries again`, async ({ course, page }) => {
    const { pupil } = course;
    await course.launch({ failing });
    await finishTask(pupil);
    await pupil.find(".banner").getByRole("button", { name: "Hand in" }).click();
    // A system that has answered once has given the pupil's name.
    if (failing === "LMSInitialize") await pupil.element.getByLabel("To hand it in, write your name").fill("Mei");
    await expect(pupil.element.getByLabel("Send this to your teacher")).toHaveValue(/#hand-in=/);
    await expect(pupil.find(".banner")).toContainText("have not reached the course");

    await page.evaluate(() => void (window.failing = ""));
    await expect(pupil.find(".hand-in")).toContainText("have reached the course", { timeout: 20_000 });
    expect(await course.leave()).toMatchObject({ "cmi.core.score.raw": "50" });
  });
}

test("results are not called delivered while the browser is offline, and outlast Back and Forward", async ({ course, page, context }) => {
  const { pupil } = course;
  await course.launch();
  await pupil.ready();
  await page.frames()[1].evaluate(() => {
    for (const name of ["pagehide", "pageshow"]) dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
  });
  await context.setOffline(true);
  await finishTask(pupil);
  await expect(pupil.find(".banner")).toContainText("have not reached the course");
  await context.setOffline(false);
  await expect(pupil.find(".banner")).toBeEmpty();
  expect(await course.leave()).toMatchObject({ "cmi.core.score.raw": "50" });
});
