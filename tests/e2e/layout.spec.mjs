import { expect, test } from "./support/app.mjs";

const SCREENS = [[360, 640], [640, 360], [768, 1024], [1024, 768], [3840, 2160]];
const REPLAYS = ["method=double&n=8", "method=corner-low&n=9", "n=3", "method=yang-hui&n=3", "method=strachey&n=6", "method=lux&n=6", "method=bordered&n=6", "method=pair-exchange&n=10"];

/** Goes through every step, and reports the places of the main parts and any text that is cut off. */
async function survey(board) {
  const places = new Set();
  const cutOff = [];
  for (let step = 0; step <= board.state.steps; step++) {
    board.seek(step);
    await new Promise((resolve) => setTimeout(resolve));
    const find = (selector) => board.shadowRoot.querySelector(selector);
    const rects = [".board", ".caption", ".transport", ".scrubber"].map((selector) => find(selector).getBoundingClientRect());
    places.add(JSON.stringify(rects));
    if (rects.some(({ right, bottom }) => right > innerWidth || bottom > innerHeight)) cutOff.push(`step ${step}`);
    for (const box of [find(".caption"), find(".status p"), find(".header"), find(".transport")]) {
      if (box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1) cutOff.push(box.textContent);
    }
  }
  return { places: places.size, cutOff };
}

for (const [width, height] of SCREENS) {
  for (const lang of ["en", "zh-Hant"]) {
    test(`at ${width} × ${height} in ${lang} everything fits and nothing shifts`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ reducedMotion: "reduce" });
      for (const replay of REPLAYS) {
        await app.open(`${replay}&lang=${lang}`);
        expect.soft(await app.element.evaluate(survey), replay).toEqual({ places: 1, cutOff: [] });
      }
    });
  }
}

test("the automatic theme follows the system, and a chosen one does not", async ({ app, page }) => {
  await app.open();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(app.find(".app")).toHaveCSS("background-color", "rgb(25, 28, 34)");
  await app.button("Settings").click();
  await page.getByLabel("Colours").selectOption("contrast");
  await expect(app.find(".app")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
