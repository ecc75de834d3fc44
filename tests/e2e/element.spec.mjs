import { Board, expect, test } from "./support/app.mjs";

test("each element has its own state and language, and leaves the page alone", async ({ app, page }) => {
  await page.goto("two-boards.html");
  const second = new Board(page, page.locator("zongheng-board").last());
  const seen = await page.evaluate(async () => {
    await Zongheng.ready;
    const board = document.querySelector("zongheng-board");
    const events = [];
    addEventListener("zongheng-step", (event) => events.push(event.detail.step));
    board.seek(3);
    board.play();
    const { playing } = board.state;
    board.pause();
    return { events, playing, state: board.state };
  });
  expect(seen).toMatchObject({ events: [3], playing: true, state: { step: 3, steps: 25, playing: false, view: "watch" } });
  expect(seen.state.link).toMatch(/\/app\/index\.html#v=1&topic=magic&method=siamese&n=5&step=3$/);
  await expect(app.caption).toHaveText("2 的右上方是空格，所以 3 寫在那裡。");
  await expect(second.status).toContainText("Solved.");

  await app.press("ArrowRight");
  await app.expectState({ step: 3 });
  await expect(page).toHaveURL(/two-boards\.html$/);
  await expect(page).toHaveTitle("A lesson");
});

test("changing attributes updates the element", async ({ app, page }) => {
  await page.goto("two-boards.html");
  await expect(app.caption).toBeVisible();
  await app.element.evaluate((board) => {
    for (const [name, value] of Object.entries({ method: "lux", n: "10", step: "end" })) board.setAttribute(name, value);
  });
  await app.expectState({ method: "lux", n: 10, step: 106 });
});

test("Zongheng.construct answers, refuses, and stays usable", async ({ app, page }) => {
  await app.open();
  const answers = await page.evaluate(() =>
    [
      { topic: "magic", method: "lux", n: 5 },
      { topic: "magic", n: 5001 },
      { topic: "chess" },
      { n: 1.5 },
      { n: Symbol() },
      { topic: "queens", method: "double", n: 8 },
      { topic: "magic", method: "siamese", n: 3 },
    ].map((options) => {
      try {
        const { valid, ys, rows } = Zongheng.construct(options);
        return [valid, (ys ? [ys] : rows).map((row) => row.join("")).join("/")];
      } catch (error) {
        return error instanceof Error && error.code;
      }
    }),
  );
  expect(answers).toEqual(["wrong-size", "too-large", "bad-value", "bad-size", "bad-size", [false, "24681357"], [true, "816/357/492"]]);
});
