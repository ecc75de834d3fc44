// The prover, its blackboard, and the workbench from a first rule to the report.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "./support/app.mjs";

const SLOW_RULE = "y = 2x if n < 9000; y = x";

test("a script gets each expected theorem, an honest refusal, and can cancel", async ({ app, page }) => {
  await app.open("view=play");
  const prove = (options) => page.evaluate((own) => Zongheng.prove(own).catch(({ code }) => code), options);
  for (const { rule, ...expected } of JSON.parse(readFileSync("tests/data/proofs.json", "utf8"))) {
    expect(await prove({ rule }), rule).toEqual({ status: "proved", ...expected });
  }
  expect(await prove({ method: "mirror" })).toMatchObject({ modulus: 6, remainders: [2, 4] });
  expect(await prove({ rule: "y = x^2" })).toEqual({ status: "not-proved", reason: expect.stringContaining("straight lines") });
  expect([await prove({ rule: "y = " }), await prove({ method: "nope" })]).toEqual(["bad-value", "unknown-method"]);
  const cancelled = await page.evaluate((rule) => Zongheng.prove({ rule, signal: AbortSignal.timeout(50) }).catch(({ code }) => code), SLOW_RULE);
  expect(cancelled).toBe("cancelled");
});

test("a long proof leaves the page alive, and can be stopped", async ({ app }) => {
  await app.open(`view=why&n=7&rule=${SLOW_RULE}`);
  await app.button("Stop").click();
  await expect(app.caption).toContainText("You stopped the prover");
  await app.find("textarea").fill("y = 2x if n < 300; y = x");
  await expect(app.find(".cases")).toBeVisible({ timeout: 30_000 });
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true });

  test("changing k changes the board and leaves the algebra, and she fills in the blanks", async ({ app }) => {
    await app.open("view=why&method=double&n=8");
    await app.button("6k + 4: works").tap();
    await expect(app.find(".proof-table")).toContainText("12k + 7");
    await app.button("One more").tap();
    await app.expectState({ n: 16 });
    await expect(app.find(".on-this-board")).toContainText("k = 2, so n = 16");

    await app.button("Let me prove it").tap();
    await app.find(".proof-blank input").fill("8");
    await app.button("Check").tap();
    await expect(app.status).toContainText("fits this board only");
    await app.find(".proof-blank input").fill("2 + 3k");
    await app.press("Enter");
    await expect(app.find(".proof-lines")).toContainText("ends at x = 3k + 2");
    for (let line = 1; line < 4; line++) await app.button("Next step").tap();
    await expect(app.find(".proof-table tr.lit th")).toHaveText("x + y");
    await expect(app.find("[aria-current] .proof-blank input")).toBeInViewport();
    await app.reload();
    await expect(app.find(".proof-lines > li")).toHaveCount(4);
    await expect(app.find(".proof-blank input")).toHaveCount(2);
  });

  test("her rules prove the whole theorem, and her report opens in a word processor", async ({ app }, testInfo) => {
    await app.open("lesson=try-rule&method=rule&n=7");
    await app.find("textarea").fill("y = 4x");
    await app.button("2 See where it works").tap();
    await app.find(".long-stepper select").selectOption("30");
    await expect(app.caption).toContainText("They line up!");
    await app.button("5 Cover the rest").tap();
    for (const label of ["The line y = 2x", "Mirror", "Top corner"]) {
      await app.element.getByRole("combobox", { name: "Start from…" }).selectOption({ label });
      await app.button("Keep this rule").tap();
    }
    await expect(app.status).toContainText("You have proved the whole theorem");

    await app.button("Report").tap();
    await app.element.getByLabel("Name").fill("林 <Mei>");
    await app.element.getByLabel("Title").fill("Queens & lines");
    await app.reload();
    await expect(app.find(".document h2")).toHaveText("Queens & lines");
    await expect(app.find(".document")).toContainText("Together, the rules prove the whole theorem");
    const xml = strFromU8(unzipSync(readFileSync(await app.download("Save as a Word file", testInfo)))["word/document.xml"]);
    const text = await app.page.evaluate((own) => {
      const parsed = new DOMParser().parseFromString(own, "application/xml");
      return parsed.querySelector("parsererror") ? "" : parsed.documentElement.textContent;
    }, xml);
    expect(text).toContain("Queens & lines林 <Mei>");
    expect(text).toContain("Together, the rules prove the whole theorem");
  });
});
