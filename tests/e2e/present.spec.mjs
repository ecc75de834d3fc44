// Presenting, and two methods side by side.

import { expect, test } from "./support/app.mjs";

const PROJECTOR = { width: 1024, height: 768 };

test("one key presents, a clicker steps and asks, and the transport fades", async ({ app, page }) => {
  await app.open("method=siamese&n=5&step=7");
  await app.press("F5");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe("zongheng-board");
  await expect(app.find(".header, .picker")).toHaveCount(0);
  await expect(app.find(".rules li")).toHaveCount(6);
  await expect(app.find(".transport")).toHaveCSS("opacity", "0");
  await app.press("PageDown", ".");
  await expect(app.status).toContainText("Where does 9 go?");
  await app.press("PageDown", "s");
  await expect(app.caption).toContainText("9 wraps to the bottom");
  await expect(app.find(".tally")).toHaveCount(0);
  await page.evaluate(() => document.exitFullscreen());
  await expect(app.find(".header")).toBeVisible();
});

test("presenting ends without an error where the selector :fullscreen is unknown", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { matches } = Element.prototype;
    Element.prototype.matches = function (selector) {
      return matches.call(this, selector.replace(":fullscreen", ":unknown"));
    };
  });
  await app.open("method=double&n=8&step=5");
  await app.press("f");
  await expect(app.find(".presenting .table")).toBeVisible();
  await app.press("f");
  await expect(app.find(".header")).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: PROJECTOR });

  test("a tap brings the faded controls back, and presses none", async ({ app, page }) => {
    await app.open("method=siamese&n=5&step=7");
    await app.press("f");
    await expect(app.find(".presenting .transport")).toHaveCSS("opacity", "0");
    const { x, y, width, height } = await app.button("Last step").boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await expect(app.find(".transport")).toHaveCSS("opacity", "1");
    await app.expectState({ step: 7 });
    await tap();
    await app.expectState({ step: 25 });
  });
});

for (const [name, viewport, presents] of [["a projector", PROJECTOR, true], ["a small laptop", PROJECTOR, false], ["a phone", { width: 360, height: 640 }, false]]) {
  test(`no caption is cut on ${name}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    const cut = [];
    for (const link of ["method=double&n=8&beside=mirror", "method=odd-line&n=9", "method=corner-low&n=7&beside=odd-line", "method=strachey&n=10&beside=pair-exchange&from=99", "method=yang-hui&n=3&beside=siamese"]) {
      for (const lang of ["en", "zh-Hans"]) {
        await app.open(`${link}&lang=${lang}`);
        if (presents) await app.press("f");
        cut.push(...(await app.element.evaluate(async (board) => {
          const found = [];
          for (let step = board.state.step; step <= board.state.steps; step++) {
            board.seek(step);
            await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
            const texts = [...board.shadowRoot.querySelectorAll(".caption, .status p")];
            found.push(...texts.filter((text) => text.scrollHeight > text.clientHeight + 2).map((text) => text.textContent));
          }
          return found;
        })));
      }
    }
    expect(cut).toEqual([]);
  });
}

test("Strachey stands beside LUX at 6 and at 10, with both verdicts on a phone too", async ({ app, page }) => {
  await app.open("method=strachey&n=6");
  await app.button("Settings").click();
  await page.getByLabel("Side by side with").selectOption("lux");
  await app.press("Escape");
  await app.button("Last step").click();
  await expect(app.status).toHaveText([/Magic!.*111/, /Magic!.*111/]);
  await app.button("Larger").click();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.reload();
  await expect(app.status).toHaveText([/Magic!.*505/, /Magic!.*505/]);
  for (const status of await app.status.all()) await expect(status).toBeInViewport({ ratio: 1 });
});

test("asking the class keeps both boards, and takes the answer on the one that is still running", async ({ app }) => {
  await app.open("method=lux&n=10&beside=strachey&step=112");
  await app.press("f", "a");
  await expect(app.status).toHaveText([/Magic!/, /Pick a number/]);
  await app.cell(1, 10).click();
  await app.cell(6, 10).click();
  await app.expectState({ step: 113 });
});
