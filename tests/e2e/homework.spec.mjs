// An activity that is made, given out, done and collected.

import { readFileSync } from "node:fs";
import { Board, expect, test } from "./support/app.mjs";
import { ACTIVITY, TASK, WORDS, answer, finishTask, packed, paste } from "./support/homework.mjs";

const HOMEWORK = `activity=${packed(ACTIVITY)}`;

/** Opens an activity's file in the editor. */
async function edit(app, activity) {
  await app.open();
  await app.button("For teachers").click();
  await app.find("input[type=file]").setInputFiles({ name: "week.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(activity)) });
  await expect(app.element.getByLabel("Title")).toBeVisible();
}

/** Goes to the last page, writes a name, and returns the link to hand in. */
async function handIn(app, name) {
  await app.button("Settings").click();
  await app.find(".menu").getByRole("button", { name: "Hand in" }).click();
  await app.element.getByLabel("To hand it in, write your name").fill(name);
  return app.element.getByLabel("Send this to your teacher").inputValue();
}

test("three pupils do an activity with different help, and the teacher collects it", async ({ app, browser }, testInfo) => {
  await app.open(TASK);
  await app.button("Settings").click();
  await app.button("Add to an activity").click();
  await app.element.getByLabel("Title").fill("Week 3");
  await app.button("Add a page of words").click();
  const second = app.element.getByRole("group", { name: "Page 2" });
  await second.getByLabel("What the pupil reads").fill(WORDS);
  await second.getByRole("combobox", { name: "Question" }).selectOption("number");
  await app.button("Give it out").click();
  await expect(app.find(".studio-alerts")).toHaveText("Page 2: The question has no right answer yet.");
  await second.getByLabel("The right number").fill("1/2");
  await app.button("Give it out").click();
  const link = await app.element.getByLabel("Link for the pupils").inputValue();

  const doneBy = async (name, work) => {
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
  const ann = await linkOf(await doneBy("Ann", finishTask));
  const bo = await linkOf(await doneBy("=Bo", (pupil) => pupil.button("Hint").click().then(() => finishTask(pupil))));
  const mei = await (await doneBy("李梅", (pupil) => pupil.button("Finish it").click())).download("Or save it as a file", testInfo);

  await app.button("Collect results").click();
  await app.find(".results-text").fill(`Ann: here you are ${ann}.\nBo: ${bo}\nCy: ${bo.slice(0, -20)}`);
  await app.button("Add").click();
  await app.find("input[type=file]").setInputFiles(mei);
  await expect(app.find(".marks-table tbody tr")).toHaveText([/^Ann2✓✓$/, /^=Bo2\(✓\)1 · 0✓$/, /^李梅1○✓$/]);
  await expect(app.find(".problems")).toHaveText(/^Line 3, “Cy: http.*”: The link is damaged/);
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.element.getByRole("button", { name: /CSV/ }).click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("'=Bo,1,2,with hints,1,0,alone,0,0");

  await app.find(".marks-table td button").first().click();
  await expect(app.cell(3, 2)).toHaveAccessibleName(/9/);
  await app.page.goBack();
  await expect(app.find(".marks-table tbody tr")).toHaveCount(3);
  await app.reload();
  await expect(app.find(".marks-table tbody tr")).toHaveCount(3);
  expect(await app.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ann");

  const file = await app.download("Save the results as a file", testInfo);
  const nextDay = new Board(await (await browser.newContext()).newPage());
  await nextDay.page.goto(link.split("#")[0]);
  await nextDay.button("For teachers").click();
  await nextDay.find("input[type=file]").setInputFiles(file);
  await expect(nextDay.find(".marks-table tbody tr")).toHaveText([/^Ann2/, /^=Bo2/, /^李梅1/]);
  await nextDay.button("Remove this table…").click();
  await expect(nextDay.find(".marks-table tbody tr")).toHaveCount(3);
  await nextDay.button("Remove them").click();
  await expect(nextDay.find(".marks-table")).toHaveCount(0);
});

test("500 results are marked in a worker, and drawn a part at a time", async ({ app, page }) => {
  const pages = Array.from({ length: 16 }, () => [1, 0, 0, "", "9"]);
  const chat = Array.from({ length: 500 }, (_, place) => `#hand-in=${packed(["lo-shu", `Pupil ${place}`, pages])}`);
  await app.open();
  await app.button("For teachers").click();
  await app.button("Collect results").click();
  await app.find(".results-text").fill(chat.join("\n"));
  await Promise.all([page.waitForEvent("worker"), app.button("Add").click()]);
  await expect(app.find(".studio")).toContainText("1 to 31 of 500");
  await app.button("Later pupils").click();
  await expect(app.find(".marks-table tbody th").first()).toHaveText("Pupil 31");
});

test("a draft outlasts a reload, and reaches pupils as one file and on paper", async ({ app, page }, testInfo) => {
  await edit(app, ACTIVITY);
  await app.reload();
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

test("a second tab adds to the first one's homework, and can undo", async ({ app, context }) => {
  const link = `activity=${packed({ ...ACTIVITY, pages: [{ link: "board=8" }] })}`;
  const second = new Board(await context.newPage());
  for (const tab of [app, second]) await tab.open(link);
  for (const column of [1, 2, 3, 4]) await app.cell(2 * column, column).click();
  const queens = (tab) => tab.element.getByRole("gridcell", { name: /queen/i });
  await expect(queens(second)).toHaveCount(4);
  await second.cell(1, 7).click();
  await app.reload();
  await expect(queens(app)).toHaveCount(5);
  await second.button("Undo").click();
  await expect(queens(app)).toHaveCount(4);
});

test("a second pupil is asked who he is, and closed homework opens again from the list", async ({ app }) => {
  await app.open(HOMEWORK);
  await finishTask(app);
  await handIn(app, "Ann");
  await app.open(HOMEWORK);
  await app.element.getByLabel("Someone else?").fill("Bo");
  await app.press("Enter");
  await expect(app.cell(3, 2)).not.toHaveAccessibleName(/9/);

  await app.button("Leave the activity").click();
  await app.link("Learn").click();
  await app.find(".homework a").click();
  await app.element.getByRole("button", { name: "I am Ann" }).click();
  await expect(app.find(".place")).toHaveText("2 / 2");
});

test("a pasted homework link opens as a pupil, and a link behind other words is collected", async ({ app, page }) => {
  await app.open();
  await paste(app.find(".app"), { "text/plain": `${page.url()}#v=1&${HOMEWORK}` });
  await finishTask(app);
  const link = await handIn(app, "Ann");
  await app.button("Leave the activity").click();
  await paste(app.find(".app"), { "text/plain": "My homework", "text/html": `<a href="${link}">My homework</a>` });
  await expect(app.find(".marks-table tbody tr")).toHaveText([/^Ann1✓–$/]);
});

test("where nothing can be stored or copied, the pupil is told, and gets a link that holds his work", async ({ app, page, browser }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.execCommand = () => false;
  });
  await app.open(HOMEWORK);
  await finishTask(app);
  await app.reload();
  await expect(app.find(".banner")).toContainText("not being saved");
  await app.find(".banner button").click();
  await app.button("Copy").click();
  const elsewhere = new Board(await (await browser.newContext()).newPage());
  await elsewhere.page.goto(await app.find(".selectable").textContent());
  await expect(elsewhere.find(".page-outcome")).toContainText("This page is done.");

  await edit(app, ACTIVITY);
  await expect(app.find(".studio-alerts")).toContainText("This draft is not kept");
  await expect(app.find(".studio")).not.toContainText("is kept in this browser");
});

test("the editor keeps a text past its limit, and shows the key that it has stored", async ({ app, page }) => {
  await edit(app, { ...ACTIVITY, pages: [{ text: "a".repeat(2000), question: { choices: ["2", "3", "4", "5"], answer: "2" } }] });
  const text = app.element.getByLabel("What the pupil reads");
  await text.focus();
  await page.keyboard.type("bc");
  await expect(app.find(".pages")).toContainText("2002 characters");
  await app.element.getByLabel("Choice 1", { exact: true }).fill("6");
  await paste(app.element.getByLabel("Choice 1", { exact: true }), { "text/plain": "5\n4\n6\n3" });
  for (let loads = 0; loads < 2; loads++) {
    await expect(app.element.getByLabel("Choice 3 is right")).toBeChecked();
    await expect(app.element.getByLabel("Choice 3", { exact: true })).toHaveValue("6");
    expect(await text.inputValue()).toHaveLength(2002);
    await app.reload();
  }
});

test("a board goes into the activity that is chosen, and Back in its preview stays a preview", async ({ app, page }) => {
  await edit(app, { ...ACTIVITY, pages: Array(8).fill({ text: "Read" }) });
  await app.open(TASK);
  await app.button("Settings").click();
  await app.button("Add to an activity").click();
  await app.button(`${ACTIVITY.title} (pages: 8)`).click();
  await expect(app.find(".studio-alerts")).toHaveText(`Added to “${ACTIVITY.title}” as page 9.`);
  await expect(app.find(".pages .new").getByLabel("What the pupil reads")).toBeInViewport();

  await app.button("Preview as a pupil").click();
  await app.button("Next page").click();
  await page.goBack();
  await expect(app.find(".place")).toHaveText("1 / 9");
  await expect(app.button("Back to editing")).toBeVisible();
  await page.goBack();
  await expect(app.element.getByLabel("Title")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/pupil\/(?!bookmark)/);
});

test("a hosted activity file opens its activity whatever a chat app adds to its address", async ({ app, page }, testInfo) => {
  await edit(app, ACTIVITY);
  await app.button("Give it out").click();
  await app.button("Save").click();
  const file = await app.download("Save one file that works offline", testInfo);
  await page.goto(`file://${file}?from=groupmessage&v=2`);
  await expect(app.find(".activity-bar .title")).toHaveText(ACTIVITY.title);
  await expect(app.notice).toHaveCount(0);
});

test("on a phone the keypad types where the focus is", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open("topic=magic&board=3&letters=x+3,x-4,x+1&numbers=any&sum=30&ask=x");
  const press = async (...names) => {
    for (const name of names) await app.find(".pad").getByRole("button", { name, exact: true }).click();
  };
  await app.cell(2, 2).click();
  await press("7");
  await app.find(".answer input").click();
  await press("1", "2");
  await app.find(".pad .backspace").click();
  await press("0");
  await app.button("Check").click();
  await expect(app.status).toContainText("Right! The answer is 10.");
  await app.expectBoard("3:,,,,7");
});
