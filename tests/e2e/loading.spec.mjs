import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/app.mjs";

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

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("the page says when JavaScript is off", async ({ page }) => {
    await page.goto("app/");
    await expect(page.getByText("needs JavaScript")).toBeVisible();
  });
});
