// The ladders, climbed as a child would climb them.

import { Board, expect, test } from "./support/app.mjs";

const earned = (app) => app.find(".reward .earned");

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a child on a phone earns stars, goes on, and finds them on the map", async ({ app, page }) => {
    await app.open();
    await app.link("Puzzles").tap();
    await app.link("Level 1").tap();
    await app.cell(1, 2).tap();
    await expect(app.status).toContainText("cannot reach");
    for (const [row, column] of [[1, 1], [2, 1], [1, 3], [2, 2], [3, 2], [3, 3]]) await app.cell(row, column).tap();
    await expect(earned(app)).toHaveCount(3);
    await app.link("Next level").tap();
    await expect(page).toHaveTitle("Level 2 · Zongheng");
    await page.goBack();
    await expect(earned(app)).toHaveCount(3);
    await page.goBack();
    await expect(app.link("Level 1, 3 of 3 stars")).toBeVisible();
    await expect(app.find(".levels [aria-current]")).toHaveText("2");
  });

  for (const lang of ["en", "zh-Hant"]) {
    test(`in ${lang}, the levels with the most on screen fit a phone`, async ({ app }) => {
      for (const level of ["queens&level=12", "queens&level=27", "queens&level=34", "magic&level=1", "magic&level=14", "magic&level=18", "figure&level=17", "figure&level=24"]) {
        await app.open(`topic=${level}&lang=${lang}`);
        const cutOff = await app.find(".main, .header, .level-bar").evaluateAll((boxes) => boxes.filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1).map((box) => box.className));
        expect.soft(cutOff, level).toEqual([]);
        expect.soft((await app.find(".board").boundingBox()).height, level).toBeGreaterThan(200);
      }
    });
  }
});

test("a hint costs a star through a reload, and another tab sees the result", async ({ app, page, context }) => {
  const other = new Board(await context.newPage());
  await other.open("menu=puzzles");
  await app.open("level=5");
  await app.button("Hint").click();
  await expect(app.button("Do it")).toBeVisible();
  await app.reload();
  await app.cell(2, 4).click();
  await expect(earned(app)).toHaveCount(2);
  await expect(other.link("Level 8, 2 of 3 stars")).toBeVisible();

  await app.link("Another like this").click();
  await expect(page).toHaveURL(/level=5&another=1/);
  await expect(app.find(".piece.tone-given")).not.toHaveCount(0);
  await expect(earned(app)).toHaveCount(0);
});

test("a drill can be done by keyboard", async ({ app }) => {
  await app.open("level=3");
  await app.tabTo(app.find("[role=grid]"));
  await app.press("Enter");
  await expect(earned(app)).toHaveCount(3);
  await app.tabTo(app.link("Next level"));
  await app.press("Enter");
  await expect(app.element.getByRole("heading")).toContainText("Level 4");
});

test("the puzzle of the day follows the reader's calendar past midnight", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 14, 23, 59));
  await app.open();
  await page.clock.setFixedTime(new Date(2027, 2, 15, 0, 1));
  await app.link(/^Puzzle of the day/).click();
  await expect(page).toHaveURL(/day=2027-03-15/);
  await expect(app.find(".piece.tone-given")).not.toHaveCount(0);
});

test("a worksheet of a textbook kind has its answers", async ({ app, page }) => {
  await app.open("menu=puzzles&topic=magic");
  await app.button("Worksheets…").click();
  await page.getByRole("combobox", { name: "Size" }).selectOption("3");
  await page.getByRole("combobox", { name: "Level" }).selectOption("find-x");
  await app.find("dialog .primary").click();
  await expect(app.find(".paper").last()).toContainText("The answer is");
  await page.goBack();
  await expect(app.find(".levels a")).toHaveCount(24);
});
