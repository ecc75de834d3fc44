// The built-in course, done as a child would do it.

import { expect, test } from "./support/app.mjs";

const answer = (text) => async (app) => {
  await app.find(".page-panel input").fill(text);
  await app.button("Check").click();
};
const choose = (name) => (app) => app.button(name).click();
/** Cells as "row column", with a number from the tray after each that takes one. */
const taps = (list) => async (app) => {
  for (const [row, column, number] of list.split(",").map((move) => move.trim().split(" "))) {
    await app.cell(row, column).click();
    if (number) await app.button(number).click();
  }
};
const walk = (method, n, first = 1, last = n * n) => async (app) => {
  const cells = await app.page.evaluate((options) => Zongheng.construct(options).rows.flatMap((row) => [...row]), { topic: "magic", method, n });
  for (let number = first; number <= last; number++) {
    const place = cells.indexOf(number);
    await app.cell(Math.floor(place / n) + 1, (place % n) + 1).click();
  }
};
const mark = (list) => async (app) => {
  await taps(list)(app);
  await app.button("Check").click();
};
const fillIn = (entries) => async (app) => {
  for (const entry of entries.split(" ")) {
    for (const key of [...entry, "Next box"]) await app.button(key).click();
  }
  await app.button("Check").click();
};
const write = (text, button) => async (app) => {
  await app.find(".page-panel textarea").fill(text);
  await app.button(button).click();
};
const explain = write("Because of the lines.", "Save my answer");
const triangle = async (app) => {
  for (const [place, number] of [4, 3, 5, 1, 6, 2].entries()) {
    await app.find("[id^=cell_]").nth(place).click();
    await app.button(String(number)).click();
  }
};

const PATHS = {
  "The turtle’s square": [
    answer("9"), answer("15"), taps("2 2 5"), taps("1 3 6, 2 1 9, 3 2 3, 3 3 8"), answer("45"), choose("45 ÷ 3"), answer("4"), answer("5"),
    taps("2 2 5, 3 3 2, 1 3 6, 1 2 1, 2 1 3, 3 1 4, 3 2 9"), choose("Go one cell down"), walk("siamese", 3), walk("siamese", 5), choose("The corners"), triangle,
    mark("1 1, 1 3, 3 1, 3 3"), explain,
  ],
  "Queens on a line": [
    taps("4 3"), taps("3 1, 1 2, 4 3, 2 4"), answer("1"), answer("6"), choose("(5, 3)"), answer("8"), answer("1"), taps("6 1, 4 2, 2 3, 7 4, 5 5, 3 6, 1 7"),
    choose("No, some share a diagonal"), answer("6"), choose("14 × 14"), taps("5 8, 3 7, 1 6, 7 5"), choose("11 × 11"),
    mark("5 3, 5 4, 3 4, 3 5, 1 5"), fillIn("2 4 1 3 5 3 6 4 7 10 −1 −2 2 1 0"), write("y = 2x mod (n+1)", "Check"), explain,
  ],
  "Yang Hui and the even squares": [
    answer("5"), choose("2, 4, 6, 8"), answer("34"), answer("17"), taps("1 1, 4 4, 1 4, 4 1, 2 2, 3 3, 2 3, 3 2"), taps("2 2 10, 3 4 12, 4 2 15, 4 3 14"),
    choose("Order 6"), answer("27"), taps("1 1, 4 1, 2 2, 5 2, 3 1, 6 1"), answer("3"), choose("Top right"), walk("lux", 6, 9, 16), answer("505"),
    mark("1 2, 3 4"), explain,
  ],
};

for (const [name, pages] of Object.entries(PATHS)) {
  test(`“${name}” can be finished by pointer`, async ({ app }) => {
    await app.open();
    await app.element.getByRole("link", { name }).click();
    for (const [place, act] of pages.entries()) {
      await expect(app.find(".place")).toHaveText(`${place + 1} / ${pages.length}`);
      await act(app);
      await app.find(".onward").click({ timeout: 5000 });
    }
    await expect(app.find(".page-tiles .alone")).toHaveCount(pages.length);
    await expect(app.find(".findings li")).toHaveCount(3);
    await app.find(".next-step").click();
    await expect(app.find(".place")).toHaveText(/^1 \//);
  });
}

test("a path can be finished by keyboard", async ({ app, page }) => {
  const type = (text) => async () => {
    await app.tabTo(app.find(".page-panel input"));
    await page.keyboard.type(`${text}\n`);
  };
  const typeInto = (selector, text) => async () => {
    await app.tabTo(app.find(selector));
    await page.keyboard.type(text);
  };
  const inTurn = (first, second) => () => first().then(second);
  const pick = (name) => async () => {
    await app.tabTo(app.button(name));
    await app.press("Enter");
  };
  const place = (list) => async () => {
    await app.tabTo(app.find("[role=grid]"));
    for (const [row, column] of list.split(",").map((move) => move.trim().split(" "))) {
      await app.steer(`${"U".repeat(9)}${"L".repeat(8)}`);
      const top = Number(/cell_(-?\d+)/.exec(await app.find("[role=grid]").getAttribute("aria-activedescendant"))[1]);
      await app.steer(`${"D".repeat(row - 1 - top)}${"R".repeat(column - 1)}`);
      await app.press("Enter");
    }
  };
  await app.open("activity=queens");
  for (const act of [
    place("4 3"), place("3 1, 1 2, 4 3, 2 4"), type(1), type(6), pick("(5, 3)"), type(8), type(1), place("6 1, 4 2, 2 3, 7 4, 5 5, 3 6, 1 7"),
    pick("No, some share a diagonal"), type(6), pick("14 × 14"), place("5 8, 3 7, 1 6, 7 5"), pick("11 × 11"),
    inTurn(place("5 3, 5 4, 3 4, 3 5, 1 5"), pick("Check")), inTurn(typeInto(".blanks", "2 4 1 3 5 3 6 4 7 10 -1 -2 2 1 0"), pick("Check")),
    typeInto(".page-panel textarea", "y = 2x mod (n+1)\n"), inTurn(typeInto(".page-panel textarea", "Diagonals."), pick("Save my answer")),
  ]) {
    await act();
    await app.tabTo(app.find(".onward"));
    await app.press("Enter");
  }
  await expect(app.find(".page-tiles .alone")).toHaveCount(17);
});

test("work outlasts Back, a reload and leaving, until the next pupil", async ({ app, page }) => {
  await app.open("activity=lo-shu&activity-page=4");
  await taps("1 3 6")(app);
  await app.button("Next page").click();
  await page.goBack();
  await page.reload();
  await expect(app.cell(1, 3)).toHaveAccessibleName(/6/);

  await app.button("Previous page").click();
  await taps("2 2 5")(app);
  await app.button("Leave the activity").click();
  await expect(app.find(".door .entry").first()).toContainText("1 of 16");
  await app.button("Settings").click();
  await app.button("Clear this device…").click();
  await app.find("dialog").getByRole("button", { name: "Clear", exact: true }).click();
  await page.reload();
  await expect(app.find(".door .entry").first()).toContainText("Ages 9 to 11");
});
