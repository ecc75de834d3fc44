import { expect, test } from "./support/app.mjs";

test("a teacher picks a method and a size, and steps forward and back", async ({ app, page }) => {
  await app.open("topic=queens");
  await page.getByLabel("Method").selectOption("strachey");
  await app.button("Larger").click();
  await app.expectState({ topic: "magic", method: "strachey", n: 10, step: 0 });
  await app.button("Last step").click();
  await expect(app.status).toContainText("Magic! Every row, column and diagonal adds up to 505.");
  await app.button("Previous step").click();
  await expect(app.find(".tally.off")).not.toHaveCount(0);
  await app.button("First step").click();
  await expect(app.find(".piece")).toHaveCount(0);
  await app.button("Next phase").click();
  await expect(app.find(".phase")).toHaveText("Quarter B: 26 to 50");
});

test("keys and a clicker work with no click first", async ({ app }) => {
  await app.open("method=siamese&n=5");
  for (const [key, step] of Object.entries({ ArrowRight: 1, PageDown: 2, ArrowLeft: 1, End: 25, PageUp: 24, Home: 0 })) {
    await app.press(key);
    await app.expectState({ step });
  }
  await app.press("Space");
  await app.expectState({ playing: true });
  await app.press("Space");
  await app.expectState({ playing: false });
});

test("the keys stay with the player after clicks on the board and on buttons", async ({ app }) => {
  await app.open("method=siamese&n=5&step=9");
  await app.cell(1, 3).click();
  await app.press("ArrowRight");
  await app.expectState({ step: 10 });
  await app.button("Larger").click();
  await app.press("Space");
  await app.expectState({ n: 6, playing: true });
});

test("playing runs to the end, and a loop starts again", async ({ app, page }) => {
  await app.open("n=5");
  await page.getByLabel("Speed").selectOption("16");
  await app.button("Play").click();
  await app.expectState({ step: 5, playing: false });
  await app.button("Loop").click();
  const steps = page.evaluate(() => new Promise((resolve) => {
    const seen = [];
    addEventListener("zongheng-step", ({ detail }) => seen.push(detail.step) === 8 && resolve(seen));
  }));
  await app.button("Play").click();
  expect(await steps).toEqual([0, 1, 2, 3, 4, 5, 0, 1]);
});

test("the scrubber marks the phases and seeks", async ({ app, page }) => {
  await app.open("method=siamese&n=5");
  await expect(app.find(".scrubber .tick")).toHaveCount(4);
  const slider = page.getByRole("slider");
  await slider.click({ position: { x: (await slider.boundingBox()).width * 0.8, y: 20 } });
  await app.expectState({ step: 20 });
});

test("y = 2x fails on 8, shows why, and leads to the mirror method", async ({ app }) => {
  await app.open("method=double&n=8&step=4");
  await app.press("ArrowRight");
  await expect(app.find(".ghost")).toBeVisible();
  await expect(app.find(".equation")).toHaveText(["y = 2x", "y = 2x − 9"]);
  await expect(app.find("td.repeated")).toHaveText(["6", "6"]);
  await app.button("Use “Mirror”").click();
  await app.press("End");
  await expect(app.status).toContainText("Solved.");
});

test("a number is chosen by keyboard, and leads to the step that placed it", async ({ app, page }) => {
  await app.open("method=siamese&n=5&step=end");
  await app.tabTo(page.getByRole("grid"));
  await app.press("ArrowDown", "ArrowRight", "Enter");
  await expect(app.find(".cursor")).toBeVisible();
  await expect(app.find(".tally.chosen")).toHaveCount(3);
  await app.tabTo(app.button("Go to step 5"));
  await app.press("Enter");
  await app.expectState({ step: 5 });
});

test("sums can be hidden", async ({ app }) => {
  await app.open("method=lux&n=6&step=end");
  await expect(app.find(".tally.right")).toHaveCount(14);
  await app.button("Settings").click();
  await app.button("Show line sums").click();
  await expect(app.find(".tally")).toHaveCount(0);
});

for (const link of ["method=lux&n=6&step=4", "method=corner-low&n=9&step=10", "method=concentric&n=7&step=28"]) {
  test(`${link} looks the same from either direction`, async ({ app }) => {
    await app.open(link);
    const picture = async (...keys) => {
      await app.press(...keys);
      // The nodes, with attributes in a fixed order.
      return app.find(".board").evaluate((board) => [...board.querySelectorAll("*")].map((node) =>
        [node.tagName, node.textContent, ...[...node.attributes].map(({ name, value }) => `${name}=${value}`).sort()].join()));
    };
    const direct = await picture();
    await expect.poll(() => picture("ArrowLeft", "ArrowRight")).toEqual(direct);
    await expect.poll(() => picture("ArrowRight", "ArrowLeft")).toEqual(direct);
  });
}

test("pieces glide, unless the reader asks for less motion", async ({ app, page }) => {
  const movingAfterStep = async () => {
    await app.open("method=diagonal-swap&n=4&step=5&speed=0.25");
    await app.press("ArrowRight");
    await expect(app.find(".piece.fresh")).toHaveCount(2);
    return app.element.evaluate((element) => element.shadowRoot.getAnimations().length);
  };
  expect(await movingAfterStep()).toBe(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await movingAfterStep()).toBe(0);
});

test("after a method is chosen by keyboard, Right steps", async ({ app, page }) => {
  await app.open("method=double&n=8");
  await page.getByLabel("Method").focus();
  await app.press("ArrowDown", "ArrowRight", "ArrowRight");
  await app.expectState({ method: "odd-line", step: 2 });
});
