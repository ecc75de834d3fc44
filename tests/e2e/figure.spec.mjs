// Figures, letters and questions, with real clicks and keys.

import { readFileSync } from "node:fs";
import { Board, expect, test } from "./support/app.mjs";

const { cases } = JSON.parse(readFileSync("tests/data/problems.json", "utf8"));
const named = (app, name) => app.element.getByRole("gridcell", { name });
const cell = (app, number) => named(app, new RegExp(`^Cell ${number},`));

test("a teacher draws a figure and shares it, and a pupil solves it", async ({ app, page, browser }) => {
  await app.open("menu=puzzles&topic=figure");
  await app.button("Draw your own").click();
  for (const place of ["6 across, 5 down", "6 across, 7 down", "4 across, 5 down", "8 across, 5 down"]) {
    await named(app, `Free place, ${place}`).click();
  }
  await app.button("Lines").click();
  for (const number of [1, 2, 3]) await cell(app, number).click();
  await app.button("Straight line").click();
  await app.button("Done").click();
  await expect(app.status).toHaveText("Cell 4 is in no line.");
  await page.reload();
  await app.button("Change the figure").click();
  for (const number of [4, 2, 5]) await cell(app, number).click();
  await app.button("Round line").click();
  await app.button("Done").click();

  await app.menu("Set the task…");
  await app.element.getByLabel("Line sum, if the task gives it").fill("10");
  await expect(app.find("dialog")).toContainText("Use each of 1 to 5 once. Every line must add up to 10.");
  await app.button("Apply").click();
  await app.button("Share").click();
  const link = await app.find("dialog .copyable .field").first().inputValue();

  const pupil = new Board(await (await browser.newContext()).newPage());
  await pupil.page.goto(link);
  const solved = await pupil.countSolved();
  await pupil.button("Hint").click();
  await expect(pupil.caption).toContainText("20 − 15 = 5");
  await pupil.button("Do it").click();
  for (const [place, number] of [[1, 1], [3, 4], [4, 2]]) {
    await cell(pupil, place).click();
    await pupil.find(`[data-number="${number}"]`).click();
  }
  await pupil.drag(pupil.find('[data-number="3"]'), cell(pupil, 5));
  await expect(pupil.status).toContainText("Magic! Every line adds up to 10.");
  await expect(cell(pupil, 2)).toHaveAccessibleName("Cell 2, on lines 1, 2: 5");
  expect(await solved()).toBe(1);
  await pupil.page.context().close();
});

test("while drawing, neither a drag nor another size takes a cell away", async ({ app, page }) => {
  const figure = async () => /figure=([^&]*)/.exec((await app.state()).link)[1];
  await app.open("board=3&figure=0.0,28.0,56.0/0.1.2");
  await app.menu("Change the figure");
  await expect(app.caption).toContainText("add a cell");
  const slide = async (pixels) => {
    const { x, y, width, height } = await cell(app, 1).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2 + pixels(height), { steps: 3 });
    await page.mouse.up();
  };
  await slide(() => 5);
  await slide((diameter) => diameter / 4);
  await app.drag(named(app, "Free place, 1 across, 1 down"), cell(app, 2));
  expect(await figure()).toBe("0.0,28.0,56.0/0.1.2");
  await slide((diameter) => diameter * 0.6);
  await expect.poll(figure).toBe("0.14,28.0,56.0/0.1.2");

  await app.button("Larger").click();
  await expect(app.notice).toContainText("the size is the number of cells");
  await cell(app, 3).click();
  await expect.poll(figure).toBe("0.14,28.0/0.1");
});

test("a figure can be drawn and filled by keyboard alone", async ({ app }) => {
  await app.open("board=1&figure=0.0/");
  await app.tabTo(app.button("Change the figure"));
  await app.press("Enter");
  await app.tabTo(app.button("Cells"));
  await app.press("Enter");
  await app.tabTo(app.find(".cells"));
  await app.press("ArrowRight", "Enter");
  await expect(cell(app, 2)).toBeVisible();
  await app.tabTo(app.button("Lines"));
  await app.press("Enter");
  await app.tabTo(app.find(".cells"));
  await app.press("Enter", "ArrowLeft", "Enter");
  for (const name of ["Straight line", "Done"]) {
    await app.tabTo(app.button(name));
    await app.press("Enter");
  }
  await app.tabTo(app.find(".cells"));
  await app.press("Home", "2", "Enter", "1");
  await expect(app.status).toContainText("Magic! Every line adds up to 3.");
});

test("letters are typed and pasted, and the pupil answers without filling the square", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("topic=magic&board=3:,3,2,,,-3,0");
  await app.cell(3, 2).click();
  await app.press("f");
  await expect(app.cell(3, 2)).toHaveAccessibleName("Row 3, column 2: empty (f)");
  await app.cell(1, 1).click();
  await page.evaluate(() => navigator.clipboard.writeText("f + f"));
  await app.press("ControlOrMeta+v");
  await expect(app.cell(1, 1)).toHaveAccessibleName(/\(2f\)/);

  await app.menu("Set the task…");
  await app.element.getByLabel("The pupil is to").selectOption("value");
  await app.element.getByLabel("What to find").fill("g");
  await expect(app.find("dialog .error")).toHaveText("The question has the letter g, but no cell does.");
  await app.element.getByLabel("What to find").fill("f");
  await app.press("Enter");
  await expect(app.caption).toContainText("Find f.");

  const [solved, box] = [await app.countSolved(), app.element.getByLabel("Your answer")];
  await box.fill("1");
  await app.button("Check").click();
  await expect(app.status).toContainText("Not 1.");
  await box.fill("f = −1");
  await box.press("Enter");
  await expect(app.status).toContainText("Right! The answer is −1.");
  expect(await solved()).toBe(1);
  await page.reload();
  await expect(box).toHaveValue("−1");
});

test("analyse proves each known result, refuses with a code, and can be cancelled", async ({ app, page }) => {
  await app.open();
  for (const { id, call, expect: known } of cases) {
    const result = await page.evaluate((options) => Zongheng.analyse(options), call);
    expect(result, id).toMatchObject({ ...known, count: known.count === "infinite" ? "infinite" : BigInt(known.count) });
    expect(result.example?.length ?? 0, id).toBe(known.count === 0 ? 0 : (call.n ?? call.cells.length));
  }
  const codes = await page.evaluate(() => {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), 100);
    const calls = [{ topic: "magic", n: 5, signal: stop.signal }, { topic: "figure", cells: [1, 2], lines: "0 1" }, { topic: "magic", numbers: [] }];
    return Promise.all(calls.map((options) => Zongheng.analyse(options).catch((error) => error.code)));
  });
  expect(codes).toEqual(["cancelled", "bad-value", "unreadable"]);
});
