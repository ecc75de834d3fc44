import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "./support/app.mjs";

// A small device: a module may have 64 MB, which is too little for order 5,000.
test.use({ launchOptions: { executablePath: process.env.CHROME, args: ["--js-flags=--wasm-max-mem-pages=1024"] } });

const huge = (keys) => `view=explore&lesson=huge&${keys}`;
const verdict = (app) => app.find(".huge .status");
const centre = (app) => app.find(".huge-centre p");

async function resize(app, n) {
  await app.find(".stepper input").fill(String(n));
  await app.find(".stepper input").blur();
}

test("a million queens are verified, and single ones can be reached by keys", async ({ app }) => {
  await app.open(huge("n=1000000"));
  await expect(verdict(app)).toContainText(/Solved\..*1,000,000 × 1,000,000/);
  await expect(centre(app)).toContainText("Zoom in");
  await app.tabTo(app.find(".huge canvas"));
  await app.press("Enter");
  await expect(centre(app)).toContainText("queen");
  const [x, y] = (await centre(app).textContent()).match(/\d+/g).map(Number);
  expect(y).toBe((2 * x) % 1_000_001);
  await app.press("ArrowRight");
  await expect(centre(app)).toContainText(`(${x + 1}, ${y}), empty`);
  await app.press("ArrowUp", "ArrowUp");
  await expect(centre(app)).toContainText(`(${x + 1}, ${y + 2}), queen`);
  await app.press("Home");
  await expect(centre(app)).toContainText("Zoom in");
});

test("a size is read with its commas, and a change of method says when it changes the size", async ({ app, page }) => {
  await app.open(huge("n=100000"));
  await resize(app, "1,000,000");
  await expect(verdict(app)).toContainText("1,000,000 × 1,000,000");
  await app.open(huge("topic=magic&n=301"));
  await page.getByLabel("Method").selectOption("lux");
  await expect(verdict(app)).toContainText("302 × 302");
  await expect(app.find(".notice")).toContainText("302");
});

test("a pinch beside the queens ends among them", async ({ app, page }) => {
  await app.open(huge("n=1000000"));
  await expect(centre(app)).toContainText("Zoom in");
  const canvas = app.find(".huge canvas");
  const { x, y, width, height } = await canvas.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const fingers = (type, spread) => touch.send("Input.dispatchTouchEvent", {
    type,
    touchPoints: spread ? [-spread, spread].map((dx) => ({ x: x + 0.45 * width + dx, y: y + 0.6 * height })) : [],
  });
  await expect(async () => {
    await fingers("touchStart", 20);
    for (const spread of [30, 45, 70, 100]) await fingers("touchMove", spread);
    await fingers("touchEnd");
    await expect(centre(app)).not.toContainText("Zoom in", { timeout: 300 });
  }).toPass({ intervals: [0] });
  const [column, row] = (await centre(app).textContent()).match(/\d+/g).map(Number);
  expect(Math.abs(row - ((2 * column) % 1_000_001))).toBeLessThan(60);
});

test("a sum past 2³² is right, and buttons, taps, drags and the wheel move the picture", async ({ app, page }) => {
  const expectCell = (row, column) => expect(centre(app)).toContainText(`Row ${row}, column ${column}: `);
  await app.open(huge("topic=magic&n=2049"));
  await expect(verdict(app)).toContainText("adds up to 4,301,262,849.");
  await app.button("Single cells").click();
  await expect(centre(app)).toContainText("Row 1025, column 1025: 2099201");

  await app.find(".huge canvas").hover();
  const { x, y, width, height } = await app.find(".huge canvas").boundingBox();
  await page.mouse.click(x + width - 15, y + height / 2);
  await expect(centre(app)).toContainText(/Row 1025, column 10(2[6-9]|3\d):/);
  await app.button("Whole board").click();
  await app.button("Single cells").click();
  await expectCell(1025, 1025);
  await app.find(".huge canvas").hover();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 15, { steps: 3 });
  await page.mouse.up();
  await expect(centre(app)).toContainText(/Row 10(2[6-9]|3\d), column 1025:/);
  await page.mouse.wheel(0, 600);
  await expect(centre(app)).toContainText("Zoom in");
});

test("the download is the board that the script API constructs", async ({ app, page }, testInfo) => {
  await app.open(huge("topic=magic&method=lux&n=402"));
  await expect(verdict(app)).toContainText("Magic!");
  const path = await app.download("Download", testInfo);
  const wanted = await page.evaluate(() => Zongheng.construct({ topic: "magic", method: "lux", n: 402 }).rows.map((row) => `${row.join(" ")}\n`).join(""));
  expect(path).toMatch(/magic-402\.txt$/);
  expect(readFileSync(path, "utf8") === wanted).toBe(true);
});

test("a failure and a refusal are told, and leaving ends the worker", async ({ app, page }) => {
  await app.open(huge("method=double&n=100004"));
  await expect(verdict(app)).toContainText("It fails");
  await page.getByLabel("Method").selectOption("backtrack");
  await expect(verdict(app)).toContainText("would take too long");
  await page.getByLabel("Method").selectOption("mirror");
  await expect(verdict(app)).toContainText("Solved.");
  await expect.poll(() => page.workers().length).toBe(1);
  await app.element.evaluate((board) => board.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

for (const [death, script] of [["throws", "self.missing()"], ["dies without a word", "self.close()"]]) {
  test(`the page takes over a board whose worker ${death}`, async ({ app, page }) => {
    await page.clock.install();
    await app.open(huge("topic=magic&n=301"));
    await expect(centre(app)).toContainText("Zoom in");
    await page.workers()[0].evaluate(`self.onmessage = () => ${script}; 0`);
    await app.button("Single cells").click();
    await page.clock.fastForward(10_000);
    await expect(centre(app)).toContainText("Row 151, column 151: 45301");
    await expect(verdict(app)).toContainText("Magic!");
  });
}

for (const place of ["a worker", "the page"]) {
  test(`running out of memory in ${place} gives a message, and the app carries on`, async ({ app, page }) => {
    if (place === "the page") await page.addInitScript(() => delete globalThis.Worker);
    await app.open(huge("topic=magic&n=5000"));
    await expect(verdict(app)).toContainText("ran out of memory");
    await resize(app, 301);
    await expect(verdict(app)).toContainText("adds up to 13,635,601.");
    await app.button("Single cells").click();
    await expect(centre(app)).toContainText("Row 151, column 151: 45301");
  });
}

test("the script API refuses a board that does not fit in memory, and stays usable", async ({ app, page }) => {
  await app.open();
  const construct = (n) => page.evaluate((size) => {
    try {
      return Zongheng.construct({ topic: "magic", n: size }).valid;
    } catch (error) {
      return error.code;
    }
  }, n);
  expect([await construct(5000), await construct(500)]).toEqual(["out-of-memory", true]);
});

test("axe finds nothing on a phone, in any theme", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const theme of ["light", "dark", "contrast"]) {
    await app.open(huge(`topic=magic&n=300&theme=${theme}`));
    await expect(centre(app)).toContainText("Zoom in");
    await expect(app.button("Download")).toBeInViewport({ ratio: 1 });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] }));
    expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), theme).toEqual([]);
  }
});
