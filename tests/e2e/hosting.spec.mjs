import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Board, expect, test } from "./support/app.mjs";
import { serve } from "./support/server.mjs";

const NAUCK = "board=8:2-4g,4-5g";

/** Puts a frame in the host page, and keeps what it posts in `window.heard`. */
async function frame(page, attributes) {
  await page.goto("host.html");
  await page.evaluate((attributes) => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    const element = document.createElement("iframe");
    for (const [name, value] of Object.entries({ width: 900, height: 600, style: "border: 0", ...attributes })) element.setAttribute(name, value);
    document.body.append(element);
  }, attributes);
  const board = new Board(page, page.frameLocator("iframe").locator("zongheng-board").first());
  await expect(board.find(".app[style]")).toBeVisible();
  return board;
}

async function expectSolverToAnswer(board) {
  await board.button("Can it be finished?").click();
  await expect(board.caption).toHaveText("Yes, in more than one way.");
}

for (const link of ["method=strachey&n=6&step=39", "method=double&n=8&step=5&controls=player", "topic=magic&board=3:8g&controls=player"]) {
  test(`${link} fits a frame of 320 × 320`, async ({ page }) => {
    const board = await frame(page, { src: `app/index.html#${link}`, width: 320, height: 320 });
    const fit = await board.element.evaluate((element) => {
      const box = (selector) => element.shadowRoot.querySelector(selector).getBoundingClientRect();
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight, isBoardLarge: box(".board").height > 130, isInside: box(".transport > :last-child").right <= 320 };
    });
    expect(fit).toEqual({ scrollWidth: 320, scrollHeight: 320, isBoardLarge: true, isInside: true });
  });
}

test("a host drives a frame and hears it, and its history stays as it was", async ({ page }) => {
  const board = await frame(page, { src: "app/index.html#method=siamese#?secret=abc" });
  const entries = await page.evaluate(() => history.length);
  const send = (message) => page.evaluate((message) => frames[0].postMessage(message, "*"), message);
  const heard = (wanted) => expect.poll(() => page.evaluate(() => window.heard)).toContainEqual(expect.objectContaining(wanted));
  await heard({ subject: "lti.frameResize", height: 558 });
  await heard({ type: "zongheng-height", height: 558 });

  await send({ type: "zongheng", command: "seek", step: 7 });
  await heard({ type: "zongheng-step", state: expect.objectContaining({ step: 7 }) });
  for (const junk of [null, "seek", { type: "zongheng", command: "seek", step: "1; x" }, { type: "zongheng", command: "remove" }]) await send(junk);
  await heard({ type: "zongheng-error", code: "bad-message" });
  await board.expectState({ step: 7 });

  await send({ type: "zongheng", command: "open", link: "board=4:1-2g,2-4g,3-1g" });
  await board.cell(2, 4).click();
  await heard({ type: "zongheng-solved" });
  expect(await page.evaluate(() => [history.length, localStorage.length])).toEqual([entries, 0]);
});

test("another origin serves the frame and the element, with the wrong type for wasm", async ({ page, app }) => {
  const other = await serve({ headers: (path) => ({ "Access-Control-Allow-Origin": "*", ...(path.endsWith(".wasm") && { "Content-Type": "text/plain" }) }) });
  await expectSolverToAnswer(await frame(page, { src: `${other.origin}/dist/index.html#${NAUCK}`, sandbox: "allow-scripts" }));

  await page.goto("host.html");
  await page.evaluate(() => (document.body.innerHTML = '<zongheng-board board="8:2-4g,4-5g"></zongheng-board>'));
  await page.addScriptTag({ url: `${other.origin}/dist/zongheng.js` });
  await expectSolverToAnswer(app);
  other.close();
});

test.describe(() => {
  test.use({ expectedErrors: /permissions policy/i });
  test("the single file works in a sandbox with no CORS, and offers a way round what is forbidden", async ({ page }) => {
    const board = await frame(page, { src: `app/zongheng.html#${NAUCK}`, sandbox: "allow-scripts", width: 1100 });
    await expectSolverToAnswer(board);
    await board.button("Share").click();
    await board.button("Copy").first().click();
    await expect(board.find("dialog[open]")).toContainText("copy it yourself");
    await board.button("Close").first().click();
    await board.button("Present").click();
    await expect(board.element.getByRole("link", { name: "Open in a new tab" })).toHaveAttribute("href", /board=8:2-4g/);
  });
});

test("the single file works from disk, with its worker, and says that its links are local", async ({ page, app }) => {
  await page.goto(`${pathToFileURL(resolve("dist/zongheng.html"))}#${NAUCK}`);
  const worker = page.waitForEvent("worker");
  await expectSolverToAnswer(app);
  await worker;
  await app.button("Share").click();
  await expect(app.find(".warning")).toContainText("only on this computer");
  await page.getByLabel("address on the web").fill("https://school.example/zongheng/");
  await expect(page.getByLabel("Link to the task")).toHaveValue(/^https:\/\/school\.example\/zongheng\/#v=1&/);
});

test("the downloaded app opens at the board it was saved from", async ({ page, app }, info) => {
  await app.open("method=lux&n=10&step=12");
  await app.button("Share").click();
  await app.button("Save").click();
  const file = await app.download("Save the whole app, for offline use", info);
  expect(readFileSync(file, "utf8")).not.toContain("127.0.0.1");
  await page.goto(String(pathToFileURL(file)));
  await app.expectState({ method: "lux", n: 10, step: 12 });
});

test("the lesson marks its exercises", async ({ page }) => {
  await page.goto("/examples/lesson.html");
  const walk = new Board(page, page.locator("#walk"));
  for (const [row, column] of [[1, 3], [5, 4], [4, 5], [3, 1], [2, 2], [3, 2], [2, 3], [1, 4], [5, 5], [4, 1]]) await walk.cell(row, column).click();
  await expect(page.locator("#praise")).toContainText("You have the idea");
  for (const [answer, result] of [["16 2 12\n6 10", "Line 2"], ["8 1 6\n3 5 7\n4 9 2", "Use each"], ["16 2 12\n6 10 14\n8 18 4", "Right! Every line adds up to 30."]]) {
    await page.getByLabel("Your square").fill(answer);
    await page.getByText("Mark it").click();
    await expect(page.locator("#result")).toContainText(result);
  }
});

test("in the slide deck a hidden board waits, and a focused one keeps its keys", async ({ page }) => {
  await page.goto("/examples/slides.html");
  const [first, second, third] = [0, 1, 2].map((place) => new Board(page, page.locator("zongheng-board").nth(place)));
  await first.expectState({ playing: true });
  await third.expectState({ playing: false, step: 0 });
  await first.press("ArrowRight");
  await first.expectState({ playing: false });
  await second.cell(1, 1).click();
  await second.press("ArrowRight");
  await second.expectState({ step: 5 });
  await expect(second.element).toBeVisible();
  await page.getByText("goes wrong").click();
  await second.press("ArrowRight");
  await third.expectState({ playing: true });
});
