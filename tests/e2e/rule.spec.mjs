// A pupil's own research: from typing a rule to a table in her report.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.mjs";

const SAVE = "Save or copy for a report";
const ruleBox = (app) => app.element.getByRole("textbox", { name: "The rule" });
const queens = (app) => app.find(".table tr:nth-child(2) td").allTextContents();

test("from typing y = 3x to a saved table, and one pasted into a document", async ({ app, page }, testInfo) => {
  await app.open("n=7");
  await app.find(".method select").selectOption("rule");
  await ruleBox(app).fill("");
  await page.keyboard.type("y = 3x");
  await expect.poll(() => queens(app)).toEqual(["3", "6", "2", "5", "1", "4", "7"]);

  await app.button(SAVE).click();
  const csv = await app.download("Save as CSV", testInfo);
  expect(readFileSync(csv, "utf8")).toMatch(/^\ufeffx,y,x \+ y,x − y\r\n1,3,4,-2\r\n2,6,8,-4\r\n/);
  expect(readFileSync(await app.download("Save as SVG", testInfo), "utf8")).toContain("y = 3x, on 7 × 7");
  expect(readFileSync(await app.download("Save as PNG", testInfo)).toString("latin1", 1, 4)).toBe("PNG");

  await app.button("Copy").click();
  await expect(app.find(".copyable .note")).toHaveText("Copied.");
  await page.goto("data:text/html,<div contenteditable>");
  await page.locator("div").click();
  await app.press("ControlOrMeta+V");
  await expect(page.locator("table tr")).toHaveCount(8);
  await expect(page.locator("tr:nth-child(2) td")).toHaveText(["1", "3", "4", "−2"]);
});

test("keys type at the cursor, a slip is pointed at, and a reload loses nothing", async ({ app, page }) => {
  await app.open("rule=y = 3x&n=6&step=end");
  await ruleBox(app).click();
  await app.press("End");
  for (const key of ["mod", "(", "n", "+"]) await app.button(key).click();
  await expect(app.find(".problem .error")).toHaveText("A number or a letter is missing here.");
  expect(await queens(app)).toEqual(["3", "6", "3", "6", "3", "6"]);
  await page.keyboard.type("1");
  await expect(app.find(".pointer mark")).toHaveText("(");
  await page.reload();
  await expect(ruleBox(app)).toHaveValue("y = 3x mod (n + 1");
  await ruleBox(app).click();
  await app.press("End", ")");
  await expect.poll(() => queens(app)).toEqual(["3", "6", "2", "5", "1", "4"]);
});

test("a built-in formula opens as a rule, and Back brings her own back", async ({ app, page }) => {
  await app.open("method=mirror&n=8&rule=y=5x");
  await app.button("Edit it as my own rule").click();
  await expect(ruleBox(app)).toHaveValue(/^y = n\/2 \+ 1/);
  await expect(app.status).toHaveClass(/good/);
  await page.goBack();
  await app.find(".method select").selectOption("rule");
  await expect(ruleBox(app)).toHaveValue("y=5x");

  const list = app.element.getByRole("combobox", { name: "Start from…" });
  await list.selectOption({ label: "Mirror" });
  await expect(ruleBox(app)).toHaveValue(/^y = n\/2 \+ 1/);
  await expect(list).toHaveValue("");
});

test("the longest nests of signs and brackets do not end the page", async ({ app }) => {
  await app.open("method=rule&n=7");
  for (const rule of [`y=${"-".repeat(990)}x`, `y=x${"^1".repeat(490)}`, `y=x${"+x".repeat(490)}`, `y=${"(".repeat(990)}`]) {
    await ruleBox(app).fill(rule);
    await ruleBox(app).fill("y = 2x");
    await expect.poll(() => queens(app)).toEqual(["2", "4", "6", "1", "3", "5", "7"]);
    await ruleBox(app).fill("y = x");
  }
});

for (const workers of [true, false]) {
  test(`a conjecture is refuted, mended and tried up to 2,000, ${workers ? "in a worker" : "with no worker"}`, async ({ app, page }) => {
    if (!workers) await page.addInitScript(() => delete window.Worker);
    await app.open("view=why&lesson=sweep&rule=y=3x&choices=fold:6");
    await app.button("3 Guess the pattern").click();
    await app.button("Leaves 1").click();
    await expect(app.status).toContainText("Smallest counterexample: 5.");
    await app.button("Leaves 5").click();
    await expect(app.status).toContainText("No counterexample from 4 to 2,000. That is evidence, not proof.", { timeout: 30_000 });
    await app.button("See why").click();
    await expect(app.caption).toContainText("Let n = 2k");
  });
}

test("kept rules are there on the next visit", async ({ app }) => {
  await app.open("view=why&lesson=cover&rule=y=3x");
  await app.button("Keep this rule (+19)").click();
  await expect(app.status).toContainText("Still to cover: 38");
  await app.open("view=why&lesson=cover");
  await expect(app.status).toContainText("Still to cover: 38");
});

for (const [width, height] of [[1280, 720], [768, 1024], [375, 667]]) {
  test(`a double tap on Keep keeps the rule, at ${width} × ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("view=why&lesson=cover&n=7&rule=y=3x");
    const keep = app.button("Keep this rule (+19)");
    await keep.scrollIntoViewIfNeeded();
    const before = await keep.boundingBox();
    const tap = () => page.mouse.click(before.x + before.width / 2, before.y + before.height / 2);
    await tap();
    await expect(app.button("Remove rule A")).toBeAttached();
    await tap();
    await expect(app.status).toContainText("Still to cover: 38");
    await app.button("Remove rule A").click();
    await expect(app.status).toContainText("You have kept no rule yet.");
  });
}

test("her unkept rule comes back after she opens another, by its button or by Back", async ({ app, page }) => {
  await app.open("view=why&lesson=cover&rules=y=3x&rule=y=x");
  await ruleBox(app).fill("y = 5x + 2");
  const openKept = async () => {
    await app.find(".rule-card button").first().click();
    await expect(ruleBox(app)).toHaveValue("y=3x");
  };
  await openKept();
  await page.goBack();
  await expect(ruleBox(app)).toHaveValue("y = 5x + 2");

  await openKept();
  await app.button("11: covered by rule A").click();
  await app.element.getByRole("combobox", { name: "Start from…" }).selectOption({ label: "Mirror" });
  await app.button("Back to my rule: y = 5x + 2").click();
  await expect(ruleBox(app)).toHaveValue("y = 5x + 2");
  await expect(app.find(".set-aside button")).toHaveCount(0);
});

test("a conjecture is still there after See why, by Back, and by its step after a reload", async ({ app, page }) => {
  await app.open("view=why&lesson=conjecture&rule=y=3x");
  for (const name of ["Leaves 1", "Leaves 5"]) await app.button(name).click();
  await app.button("See why").click({ timeout: 60_000 });
  await expect(app.caption).toContainText("Let n = 2k");
  await page.goBack();
  await expect(app.caption).toContainText("leaves 1 or 5");
  await page.goForward();
  await expect(app.caption).toContainText("Let n = 2k");
  await app.reload();
  await app.button("3 Guess the pattern").click();
  await expect(app.caption).toContainText("leaves 1 or 5");
});

test("the editor remarks on her rule, and a slip gets no verdict after a reload", async ({ app }) => {
  await app.open("view=why&lesson=sweep&n=6&rule=y=2x");
  await expect(app.find(".remark")).toContainText("takes away 7");
  await ruleBox(app).fill("y = 2x; y = x");
  await expect(app.find(".remark")).toContainText("Piece 2 can never apply.");
  await ruleBox(app).fill("y = 2x +");
  await expect(app.find(".problem .error")).toBeVisible();
  await app.reload();
  await expect(app.caption).toHaveText("The rule cannot be read yet, so it has not been tried.");

  await app.open("topic=magic&method=walk&lesson=sweep&rule=1,m;1");
  await app.element.getByRole("combobox", { name: "Start from…" }).selectOption({ index: 1 });
  await expect(app.find(".results")).toBeVisible();
});

test("on a phone, a newcomer reaches the sweep and sees all of it line up", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open("topic=queens");
  for (const name of ["Larger", "Larger", "See it fail", "Which other sizes fail?"]) await app.button(name).click();
  for (let width = 10; width > 6; width--) await app.button("One less").click();
  await expect(app.caption).toContainText("They line up!");
  await expect(app.find(".results .tiles")).toBeInViewport({ ratio: 0.99 });
  await expect(app.button("One less")).toBeInViewport();
});

test("a rule works in the script API, in an element and on a huge board", async ({ app, page }) => {
  await app.open("view=explore&lesson=huge&rule=y=3x&n=1000001");
  await expect(app.find(".status.good")).toBeVisible({ timeout: 20_000 });
  await ruleBox(app).fill("y = 3x if x < 999999");
  await expect(app.find(".status.bad")).toContainText("x = 999999", { timeout: 20_000 });

  const results = await page.evaluate(() =>
    ["y = 2x if x <= n/2; y = 2x - 1 - n", "y = ", "y = x/2", "y = 10^x^x"].map((rule) => {
      try {
        const { valid, ys } = Zongheng.construct({ topic: "queens", method: "rule", rule, n: 4 });
        return [valid, ...ys];
      } catch ({ code }) {
        return code;
      }
    }),
  );
  expect(results).toEqual([[true, 2, 4, 1, 3], "bad-value", "wrong-size", "too-large"]);

  await app.open("rule=y=x if x<3;y=3x&n=7&step=3");
  await app.button("Share").click();
  await app.button("Embed").click();
  await expect(app.find("dialog textarea").last()).toHaveValue(/ rule="y=x if x&lt;3;y=3x"/);
  await expect(app.find("dialog zongheng-board .caption")).toContainText("y = 3 × 3 = 9");
});
