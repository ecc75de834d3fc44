import { expect, test } from "./support/app.mjs";

const PHONE = { hasTouch: true, viewport: { width: 360, height: 640 } };

/** Every one of these is wholly on screen, and clipped by nothing. */
async function expectAllInView(locator, count) {
  await expect(locator).toHaveCount(count);
  for (const one of await locator.all()) await expect(one).toBeInViewport({ ratio: 0.98 });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pupil fills in the table by touch, reloads, and rings the repeat", async ({ app, page }) => {
    const key = (name) => app.find(".keys").getByRole("button", { name, exact: true });
    await app.open("view=try&rule=y=x&n=2");
    await app.button("Fill in the table myself").tap();
    for (const entry of ["1", "2", "2", "−4"]) {
      for (const character of entry) await key(character).tap();
      await key("Next box").tap();
    }
    await app.button("Check").tap();
    await expect(app.status).toContainText("Work out x + y again, with x = 2 and y = 2.");
    await key("4").tap();
    await expect(page).toHaveURL(/table=open:1,2;2,4&/);
    await app.reload();
    for (const name of ["0", "Next box", "0"]) await key(name).tap();
    await app.button("Check").tap();
    for (const x of [1, 2]) await page.getByRole("gridcell", { name: `x − y at x = ${x}: 0` }).tap();
    await app.button("Check").tap();
    await expect(app.status).toContainText("Right!");
  });

  test("the whole tray is in view up to order 4, and the board stays put as it empties", async ({ app }) => {
    for (const n of [3, 4]) {
      await app.open(`topic=magic&board=${n}`);
      await expectAllInView(app.find(".tray button"), n * n + 2);
      const before = await app.find(".board").boundingBox();
      await app.button("Tools").tap();
      await app.button("Finish it").tap();
      await expect(app.find(".chip")).toHaveCount(0);
      expect(await app.find(".board").boundingBox()).toEqual(before);
    }
  });

  test("a pupil's own rule shows its verdict and its table without scrolling", async ({ app }) => {
    await app.open("method=rule&n=8&step=end");
    await expectAllInView(app.find(".status button"), 2);
    await expectAllInView(app.find(".table tr"), 4);
  });

  test("a figure is worked out in Try", async ({ app }) => {
    await app.open("view=try&method=triangle&n=6");
    const solved = await app.countSolved();
    const cell = (number) => app.element.getByRole("gridcell", { name: `Cell ${number},` });
    await app.button("Go on").tap();
    await cell(2).tap();
    await expect(app.caption).toContainText("Not that cell.");
    await cell(3).tap();
    await cell(1).tap();
    for (const name of ["Go on", "21", "Go on", "9", "6", "4", "5"]) await app.button(name).tap();
    await expect(app.status).toContainText("Every line adds up to 9.");
    expect(await solved()).toBe(1);
  });
});

test("the table is filled in by keyboard alone", async ({ app, page }) => {
  await app.open("view=try&method=double&n=4");
  await app.button("Fill in the table myself").press("Enter");
  await expect(app.find(".blanks")).toBeFocused();
  await page.keyboard.type("2\n4\n1\n3\n3\n6\n4\n7\n-1\n-2\n2\n1");
  await app.button("Check").press("Enter");
  await app.button("Check").press("Enter");
  await expect(app.status).toContainText("Nothing repeats");
});

test("a wide table wraps, and each of two boards side by side has its table", async ({ app }) => {
  await app.open("method=double&n=24&step=end");
  await expectAllInView(app.find(".table td"), 4 * 24);
  await app.open("method=double&n=8&beside=mirror&step=end");
  await expectAllInView(app.find(".pair .table td"), 2 * 4 * 8);
});

test("the first Tab leads to the board, where a move is announced with its place", async ({ app, page }) => {
  await app.open("topic=magic&board=3");
  await app.press("Tab", "Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await app.press("ArrowDown", "3");
  await expect(app.find(".spoken")).toHaveText("3 placed in row 2, column 1.");
});

test("a key that types or erases does nothing while the focus is away from the board", async ({ app }) => {
  await app.open("topic=magic&board=3:8");
  await app.cell(1, 1).click();
  for (const control of [app.find(".header button").first(), app.button("Hint")]) {
    await control.focus();
    await app.press("1", "x", "f", "Backspace", "Delete");
  }
  await app.cell(1, 2).click();
  await app.press("1");
  await app.expectBoard("3:8,1");
  await expect(app.find(".presenting")).toHaveCount(0);
});
