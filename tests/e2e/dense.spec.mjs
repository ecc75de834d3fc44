// Boards of more than 16 rows, whose pieces at rest are painted on a canvas or joined into few paths.

import { expect, test } from "./support/app.mjs";

/** The green of each pixel of the canvas, once some frames have been drawn. */
async function painting(app, frames = 2) {
  const text = await app.find(".board canvas").evaluate(async (canvas, frames) => {
    while (frames-- > 0) await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.fillStyle = "grey";
    copy.fillRect(0, 0, canvas.width, canvas.height);
    copy.drawImage(canvas, 0, 0);
    const greens = copy.getImageData(0, 0, canvas.width, canvas.height).data.filter((_, place) => place % 4 === 1);
    return Array.from(greens, (green) => String.fromCharCode(green)).join("");
  }, frames);
  return Buffer.from(text, "latin1");
}

/** An outline that a patch's edge cuts is smoothed a little differently. */
const areAlike = (one, other) => one.length === other.length && one.every((byte, place) => Math.abs(byte - other[place]) < 24);

const seek = (app, step) => app.element.evaluate((board, to) => board.seek(to), step);

for (const [link, step] of [["method=lux&n=18", 60], ["method=diagonal-swap&n=20", 23], ["method=yang-hui&n=17", 40]]) {
  test(`${link}: patches leave the same picture as painting it all`, async ({ app }) => {
    await app.open(`${link}&step=${step}`);
    const whole = await painting(app);
    for (const back of [1, 2, 3, 4, 5]) await seek(app, step - back);
    expect(areAlike(await painting(app), whole)).toBe(false);
    await seek(app, step);
    expect(areAlike(await painting(app), whole)).toBe(true);
  });
}

test("a step that changes every number rolls down the square, unless motion is unwanted", async ({ app, page }) => {
  await app.open("method=bordered&n=30&step=226");
  const raised = await painting(app);
  const stepAndCompare = async () => {
    await seek(app, 100);
    await seek(app, 225);
    await page.clock.runFor(10);
    await seek(app, 226);
    return areAlike(await painting(app, 0), raised);
  };
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  expect(await stepAndCompare()).toBe(false);
  await expect.poll(async () => (await page.clock.runFor(20), areAlike(await painting(app, 0), raised)), { intervals: [0] }).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await stepAndCompare()).toBe(true);
});

test("queens at rest are drawn on their squares, and nowhere else", async ({ app }) => {
  await app.open("method=mirror&n=38&step=end");
  const drawn = await app.find(".board").evaluate((board) => {
    const paths = [...board.querySelectorAll(".crowd")];
    const isCrowned = (x, y) => {
      const centre = new DOMPoint(100 * x - 50, 100 * (38 - y) + 50).matrixTransform(board.firstChild.getScreenCTM());
      return paths.some((path) => path.isPointInFill(centre.matrixTransform(path.getScreenCTM().inverse())));
    };
    const places = Array.from({ length: 38 }, (_, place) => place + 1);
    return places.flatMap((x) => places.filter((y) => isCrowned(x, y)));
  });
  expect(drawn).toEqual(await app.element.evaluate(() => [...Zongheng.construct({ topic: "queens", method: "mirror", n: 38 }).ys]));
});

test("the address follows a step, but gives way to a new link", async ({ app, page }) => {
  await app.open("method=siamese&n=21");
  await app.press("ArrowRight");
  await expect(page).toHaveURL(/step=1$/);
  await app.element.evaluate((board) => {
    board.seek(5);
    location.hash = "method=lux&n=6";
    for (const end = Date.now() + 100; Date.now() < end; );
  });
  await app.expectState({ method: "lux", n: 6 });
});

test("the canvas follows the system's theme, and the newest number still glides", async ({ app, page }) => {
  await app.open("method=siamese&n=17&step=40&theme=dark");
  const dark = await painting(app);
  await app.open("method=siamese&n=17&step=40");
  expect(areAlike(await painting(app), dark)).toBe(false);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => areAlike(await painting(app), dark)).toBe(true);
  await app.press("Home", "ArrowRight");
  await expect(app.find(".piece")).toHaveText(["1"]);
  await expect(app.cell(1, 9)).toHaveAccessibleName("Row 1, column 9: 1");
});

test("a long table follows the step, scrolls to any column, and chooses its queen", async ({ app }) => {
  await app.open("method=mirror&n=98&step=50");
  await expect(app.find("td.fresh").first()).toBeInViewport();
  await app.open("method=double&n=196&step=20");
  await seek(app, 150);
  await expect(app.find("td.fresh")).toHaveText(["150", "103", "253", "47"]);
  await expect(app.find("td.fresh").first()).toBeInViewport();
  await app.find(".table").evaluate((table) => table.scrollTo(table.scrollWidth / 4, 0));
  await app.find("tr").first().getByText("53", { exact: true }).click();
  await expect(app.find("td.chosen")).toHaveText(["53", "106", "159", "−53"]);
});

test("on a phone the axes' labels lie within the board, which clips what it paints", async ({ app, page }) => {
  // So tall that the board fills the width.
  await page.setViewportSize({ width: 390, height: 1000 });
  for (const n of [20, 70, 100, 200]) {
    await app.open(`topic=queens&n=${n}`);
    await expect(app.find(".axes text").getByText(String(n), { exact: true })).toHaveCount(2);
    const clipped = await app.find(".board").evaluate((board) => {
      const { left, right } = board.getBoundingClientRect();
      const sticksOut = (box) => box.left < left || box.right > right;
      return [...board.querySelectorAll(".axes text")].filter((label) => sticksOut(label.getBoundingClientRect())).map((label) => label.textContent);
    });
    expect(clipped, `n = ${n}`).toEqual([]);
  }
});
