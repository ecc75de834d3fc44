import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parse } from "acorn";
import { Board, expect, test } from "./support/app.mjs";

/** A tripwire for a heavy dependency. What counts is the time to the first board: `scripts/bench visit`. */
const DOWNLOAD_LIMIT = 2_400_000;
const MODULE = /zongheng(\.wasm|-wasm\.js)/;

test("a first visit downloads at most 2,400 KB gzipped", async ({ app, page, request }) => {
  const addresses = [];
  // The browser asks for the icon when it likes, so a listener must start nothing that could outlast the test.
  page.on("request", (sent) => addresses.push(sent.url()));
  await app.open();
  await page.waitForLoadState("networkidle");
  const responses = await Promise.all(addresses.map((address) => request.get(address, { failOnStatusCode: true })));
  const sizes = await Promise.all(responses.map(async (response) => gzipSync(await response.body()).length));
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`First visit: ${total} bytes gzipped, in ${sizes.length} files`);
  expect(sizes.length).toBeGreaterThanOrEqual(3);
  expect(total).toBeLessThanOrEqual(DOWNLOAD_LIMIT);
});

test("the module does without externref, which traps in Safari before 16.4", () => {
  const module = new WebAssembly.Module(readFileSync("dist/zongheng.wasm"));
  const names = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)].map(({ name }) => name);
  expect(names).toContainEqual(expect.stringContaining("object_drop_ref"));
  expect(names.filter((name) => name.includes("externref"))).toEqual([]);
});

test("the page tells a screen reader that it is loading, and a stalled download can be tried again", async ({ page, app }) => {
  await page.clock.install();
  await page.route(MODULE, () => {}, { times: 1 });
  await page.goto("app/#method=lux&lang=zh-TW");
  await expect(page.getByRole("status")).toHaveText("正在載入……");
  await page.clock.fastForward(20_000);
  await page.getByRole("button", { name: "重試" }).click();
  await expect(app.caption).toBeVisible();
});

test("the page says when WebAssembly is missing", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("app/");
  await expect(page.getByRole("alert")).toContainText("WebAssembly is missing");
});

test.describe("a failed download", () => {
  test.use({ expectedErrors: /Failed to load resource|digest|integrity|Unexpected token/ });
  const built = () => readFileSync("dist/zongheng.wasm");
  const BAD_COPIES = {
    "another page": () => "<html>Please sign in</html>",
    "cut short": () => built().subarray(0, -1000),
    damaged: () => built().fill(0xff, 5000, 5010),
  };
  for (const [fault, body] of Object.entries(BAD_COPIES)) {
    test(`that is ${fault} is fetched again, and the browser is not blamed`, async ({ page, app }) => {
      await page.route("**/*.wasm*", (route) => route.fulfill({ body: body() }), { times: 1 });
      await app.open();
      await page.route(MODULE, (route) => route.fulfill({ body: route.request().url().includes(".wasm") ? body() : "<" }));
      await page.reload();
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await expect(page.getByRole("link")).toHaveCount(0);
    });
  }

  test("on a host that sends the right type is fetched again too", async ({ page, app }) => {
    await page.route("**/*.wasm*", (route) => route.fulfill({ body: BAD_COPIES["cut short"](), contentType: "application/wasm" }), { times: 1 });
    await app.open("topic=queens");
    await expect(app.caption).toBeVisible();
  });

  test("by a script from an earlier build asks for a reload, which then works", async ({ page, app }) => {
    const script = readFileSync("dist/zongheng.js", "utf8");
    const [, id] = /zongheng\.js\?(\w+)/.exec(readFileSync("dist/index.html", "utf8"));
    const body = script.replace(id, "0".repeat(12)).replace(/sha256-[^"]+/, `sha256-${"A".repeat(43)}=`);
    await page.route("**/zongheng.js*", (route) => route.fulfill({ body, contentType: "text/javascript" }), { times: 1 });
    await page.goto("app/#topic=queens");
    await expect(page.getByRole("alert")).toContainText("has been updated");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(app.caption).toBeVisible();
  });

  for (const address of ["app/#topic=queens", "two-boards.html"]) {
    test(`can be tried again in ${address}`, async ({ page }) => {
      await page.route(MODULE, (route) => route.abort(), { times: 3 });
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
