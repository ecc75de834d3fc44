import { expect, test } from "./support/app.mjs";

test("a pupil makes the Siamese square by pointer, with one slip", async ({ app }) => {
  await app.open("method=siamese&n=3");
  await app.button("Your turn").click();
  const solved = await app.countSolved();
  for (const [row, column] of [[1, 2], [3, 3], [2, 1], [1, 2]]) await app.cell(row, column).click();
  await expect(app.caption).toContainText("That cell is taken.");
  for (const [row, column] of [[3, 1], [2, 2], [1, 3], [2, 3], [1, 1], [3, 2]]) await app.cell(row, column).click();
  await expect(app.status).toContainText("Magic!");
  expect(await solved()).toBe(1);
});

test("a pupil swaps the diagonals by keyboard alone, in an order of their own", async ({ app, page }) => {
  await app.open("view=try&method=diagonal-swap&n=4");
  await app.tabTo(app.button("Skip"));
  await app.press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  for (const moves of ["DR", "DR", "U", "DL", "UURR", "DDDLLL", "RRR", "UUULLL"]) {
    await app.steer(moves);
    await app.press("Enter");
  }
  await expect(app.status).toContainText("Magic!");
});

test("a pupil letters the LUX blocks", async ({ app }) => {
  await app.open("view=try&method=lux&n=6");
  await app.button("X").click();
  await expect(app.caption).toContainText("Not that letter.");
  for (const [step, letter] of [..."LLU"].entries()) {
    await app.button(letter).click();
    await app.expectState({ step: step + 1 });
  }
});

test("a double tap on a wrong cell is one miss, and a number can be dragged onto its partner", async ({ app }) => {
  await app.open("view=try&method=siamese&n=3");
  await app.cell(3, 3).dblclick();
  await expect(app.button("Hint")).toBeVisible();

  await app.open("view=try&method=diagonal-swap&n=4&from=5");
  await app.drag(app.cell(1, 1), app.cell(4, 4));
  await expect(app.cell(1, 1)).toHaveAccessibleName(/16/);
});
