import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parse } from "acorn";
import { Board, expect, test } from "./support/app.mjs";

const DOWNLOAD_LIMIT = 400_000;

test("a first visit downloads at most 400 KB gzipped", async ({ app, page }) => {
  const sizes = [];
  page.on("response", (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
  await app.open();
  await page.waitForLoadState("networkidle");
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  console.log(`First visit: ${total} bytes gzipped, in ${sizes.length} files`);
  expect(sizes.length).toBeGreaterThanOrEqual(3);
  expect(total).toBeLessThanOrEqual(DOWNLOAD_LIMIT);
});

test("the page says that it is loading", async ({ page }) => {
  await page.route("**/*.wasm*", () => {});
  await page.goto("app/#lang=zh-TW");
  await expect(page.getByRole("status")).toHaveText("正在載入……");
});

test("the page says when WebAssembly is missing", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("app/");
  await expect(page.getByRole("alert")).toContainText("WebAssembly is missing");
});

test("the page says when the module does not arrive", async ({ page }) => {
  await page.route("**/*.wasm*", (route) => route.fulfill({ body: "<html>Please sign in</html>" }));
  await page.goto("app/");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("the page says when the module is cut short", async ({ page }) => {
  await page.route("**/*.wasm*", (route) => route.fulfill({ body: readFileSync("dist/zongheng.wasm").subarray(0, -1000) }));
  await page.goto("app/");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test.describe("a failed download", () => {
  test.use({ expectedErrors: /Failed to load resource/ });
  for (const address of ["app/", "two-boards.html"]) {
    test(`can be tried again in ${address}`, async ({ page }) => {
      await page.route("**/*.wasm*", (route) => route.abort(), { times: 1 });
      await page.goto(address);
      await page.getByRole("button", { name: "Try again" }).click();
      for (const element of await page.locator("zongheng-board").all()) await expect(new Board(page, element).caption).toBeVisible();
      await page.evaluate(() => Zongheng.ready);
    });
  }
});

const OLD_BROWSERS = {
  "has no dialog element": () => delete globalThis.HTMLDialogElement,
  "cannot compile the module": () => (WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("invalid value type"))),
};
for (const [lack, age] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that ${lack} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(age);
    await page.goto("app/");
    await expect(page.getByRole("alert")).toContainText("too old");
  });
}

test("a browser of 2018 can read the script that tells it so", () => {
  expect(() => parse(readFileSync("dist/zongheng.js", "utf8"), { ecmaVersion: 2018 })).not.toThrow();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("the page says when JavaScript is off", async ({ page }) => {
    await page.goto("app/");
    await expect(page.getByText("needs JavaScript")).toBeVisible();
  });
});
