// Other pieces, rectangles and the torus, as a teacher sets them and a pupil plays them.

import { expect, test } from "./support/app.mjs";

test("a teacher sets kings on a rectangle, and a pupil's claim is judged", async ({ app, page }) => {
  await app.open("board=3");
  await app.menu("Set the task…");
  await expect(page.getByLabel("Number of rows")).toHaveCount(0);
  await page.getByRole("radio", { name: "Any piece, with no attacks" }).check();
  await page.getByRole("combobox", { name: "Piece" }).selectOption("king");
  await page.getByLabel("Number of rows").fill("2");
  await app.button("Apply").click();
  await expect(app.element.getByRole("gridcell")).toHaveCount(6);
  await app.cell(1, 1).click();
  await app.button("This is the most").click();
  await expect(app.caption).toContainText("more than 1");
  await app.reload();
  await app.cell(2, 3).click();
  await expect(app.status).toContainText("2 is the most");
});

test("a torus repeats its edges, and shows an attack that goes over one", async ({ app }) => {
  await app.open("board=5:1-1&torus=1");
  await expect(app.find(".copy-of-piece")).toHaveCount(3);
  await app.cell(4, 5).click();
  await expect(app.status).toContainText("goes over the edge");
});

test("analyse gives the best number, both counts and an example", async ({ app, page }) => {
  await app.open("board=4");
  const analyse = (options) => page.evaluate((own) => Zongheng.analyse({ topic: "queens", ...own }).catch(({ code }) => code), options);
  const kings = await analyse({ piece: "king", n: 4, goal: "most" });
  expect(kings).toMatchObject({ pieces: 4, count: 79n, unique: 14n });
  expect(kings.squares).toHaveLength(4);
  expect(await analyse({ piece: "knight", n: 3, pieces: 2 })).toMatchObject({ pieces: 2, count: 28n });
  expect(await analyse({ n: 8 })).toMatchObject({ pieces: 8, count: 92n, unique: 12n });
  expect(await analyse({ n: 6, torus: true, pieces: 6 })).toMatchObject({ count: 0n, squares: null });
  expect(await analyse({ n: 31, piece: "rook" })).toBe("too-large");
});
