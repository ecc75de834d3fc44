import axe from "axe-core";
import { expect, test } from "./support/app.mjs";

/** A link, and the buttons to press after opening it. */
const SCENES = [
  ["method=double&n=8&step=5&speed=x"],
  ["method=lux&n=6&step=20", "Settings"],
  ["method=strachey&n=6&step=39&beside=lux", "Present"],
  ["view=try&method=siamese&step=3&lang=zh-Hans"],
  ["board=8:2-4g,4-5g,1-3&lang=zh-Hant"],
  ["topic=magic&board=3:8g,1", "Puzzles, gallery…"],
  ["topic=magic&board=3:8g,1", "Tools", "Set the numbers and the sum…"],
  ["topic=magic&board=3:8g,1", "Tools", "Paste or open a board…"],
  ["method=lux", "Share"],
  ["method=lux", "Share", "Save"],
  ["method=lux", "Share", "Print"],
  ["method=yang-hui&print=strip"],
];

for (const theme of ["light", "dark", "contrast"]) {
  test(`axe finds nothing in the ${theme} theme`, async ({ app, page }) => {
    for (const [link, ...buttons] of SCENES) {
      await app.open(`${link}&theme=${theme}`);
      for (const name of buttons) await app.button(name).click();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] }));
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`), `${link} ${buttons}`).toEqual([]);
    }
  });
}
