// The home page, its menus, and the ways back from them.

import { Board, expect, test } from "./support/app.mjs";

const heading = (app) => app.element.getByRole("heading", { level: 1 });

test("the page opens on the home page, and a frame on a board", async ({ app, page, site }) => {
  await app.open();
  await expect(app.find(".opening > .thumbnail .piece")).toHaveCount(6);
  await expect(app.find(".door h2 a[href^='#']")).toHaveText(["Learn", "Puzzles", "Methods", "Investigate"]);
  await app.press("End", "f");
  await app.link("Show me").click();
  await app.expectState({ method: "double", n: 6, playing: true });

  await page.evaluate((src) => document.body.replaceChildren(Object.assign(document.createElement("iframe"), { width: 900, height: 600, src })), `${site.origin}/lessons/app/?frame`);
  await expect(new Board(page, page.frameLocator("iframe").locator("zongheng-board")).find(".board")).toBeVisible();
});

test("Back retraces the doors, and keeps the language that was chosen on the way", async ({ app, page }) => {
  await app.open();
  await app.link("Methods").click();
  await app.link("Conway’s LUX").click();
  await app.press("ArrowRight", "ArrowRight");
  await expect(app.find(".breadcrumbs")).toHaveText(/Methods.*Magic squares/);
  await app.button("Settings").click();
  await page.getByLabel("Language").selectOption("zh-Hans");
  await page.goBack();
  await expect(heading(app)).toHaveText("方法");
  await page.goBack();
  await expect(heading(app)).toHaveText("纵横");
  await expect(app.find(".door .entry").first()).toContainText("年级");
  await app.reload();
  await app.find(".bookmark").click();
  await app.expectState({ method: "lux", step: 2 });
});

test("the picker has the gallery's groups, and reaches the other topics", async ({ app, page }) => {
  await app.open("menu=methods");
  const groups = await app.find(".menu-content h2").allTextContents();
  expect(groups).toEqual(["Queens", "Odd orders", "Orders 4, 8, 12", "Orders 6, 10, 14", "Figures"]);
  await app.link("Mirror").click();
  await expect(app.find("optgroup")).toHaveCount(groups.length);
  expect(await app.find("optgroup").evaluateAll((all) => all.map(({ label }) => label))).toEqual(groups);
  await page.getByLabel("Method").selectOption("siamese");
  await app.button("Puzzle board").click();
  await app.expectState({ topic: "magic", view: "play", n: 3 });
});

test("the gallery opens a famous square, and a free square starts at order 3", async ({ app, page }) => {
  await app.open();
  await app.link(/^Magic squares/).click();
  await app.link("A board of my own").click();
  await app.expectState({ topic: "magic", view: "play", n: 3 });
  await app.link("Puzzles").click();
  await app.element.getByRole("button", { name: "Dürer" }).click();
  await app.expectBoard("4:16,3,2,13,5,10,11,8,9,6,7,12,4,15,14,1");
  await page.goBack();
  await expect(heading(app)).toHaveText("Magic square puzzles");
});

test("an element's menus leave its host's address alone", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => (document.body.innerHTML = '<zongheng-board controls="full" method="lux"></zongheng-board>'));
  const address = page.url();
  await app.link("Methods").click();
  await app.link("Mirror").click();
  await app.expectState({ method: "mirror" });
  expect(page.url()).toBe(address);
});
