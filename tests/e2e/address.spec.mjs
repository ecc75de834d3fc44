import { expect, test } from "./support/app.mjs";

test("the address restores the step, and Back returns to the last subject", async ({ app, page }) => {
  await app.open("method=lux&n=6");
  const entries = await page.evaluate(() => history.length);
  await app.press(...Array(12).fill("ArrowRight"));
  await page.reload();
  await app.expectState({ method: "lux", step: 12 });
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await page.getByLabel("Method").selectOption("double");
  await page.goBack();
  await app.expectState({ method: "lux", step: 12 });
  await page.goForward();
  await app.expectState({ topic: "queens", step: 0 });
});

test("a flood of steps is written sparingly, and the last one arrives", async ({ app, page }) => {
  await app.open("method=siamese&n=21");
  const writes = await app.element.evaluate((board) => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...parts) => (count++, replace(...parts));
    for (let step = 1; step <= 400; step++) board.seek(step);
    return count;
  });
  expect(writes).toBeLessThan(100);
  await expect(page).toHaveURL(/step=400/);
});

test("a flood of size changes is written sparingly too", async ({ app, page }) => {
  await app.open("n=4");
  const writes = await app.element.evaluate((board) => {
    let count = 0;
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...parts) => (count++, write(...parts));
    }
    const start = Date.now();
    for (let n = 5; n <= 150; n++) board.setAttribute("n", n);
    // The page earns two more writes in each second, however slow the machine is.
    return count - Math.ceil((Date.now() - start) / 450);
  });
  expect(writes).toBeLessThan(40);
  await expect(page).toHaveURL(/n=150/);
});

test("keys after ? are read, and give way once the address is written", async ({ app, page }) => {
  await page.goto("app/index.html?n=7&loop=1&class=5b");
  await app.button("Loop").click();
  await expect(page).toHaveURL(/index\.html\?class=5b#v=1&topic=queens&method=auto&n=7&step=0$/);
});

test("a bad size in the box is explained, and the board stays", async ({ app, page }) => {
  await app.open("method=siamese&n=5&step=7");
  for (const [typed, words] of [["0", "“0” is not a size"], ["abc", "“abc” is not a size"], ["51", "The limit is 50"]]) {
    await page.getByLabel("Size").fill(typed);
    await app.press("Enter");
    await expect(app.notice).toContainText(words);
    await app.expectState({ n: 5, step: 7, playing: false });
  }
  await app.button("Use order 49").click();
  await expect(page.getByLabel("Size")).toHaveValue("49");
});

test("the language follows the browser until one is picked", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, locale: "zh-HK" });
  await page.goto("app/");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
  await page.getByLabel("語言").selectOption("zh-Hans");
  await page.reload();
  await expect(page).toHaveTitle(/纵横/);
  await page.close();
});
