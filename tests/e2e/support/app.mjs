// The fixtures that every end-to-end test uses.

import { test as base, expect } from "@playwright/test";
import { serve } from "./server.mjs";

/** One board, as a user meets it. */
export class Board {
  constructor(page, element = page.locator("zongheng-board").first()) {
    this.page = page;
    this.element = element;
    this.caption = element.locator(".caption");
    this.status = element.locator(".status");
    this.notice = element.locator(".notice");
  }

  /** With no fragment, the home page opens. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`app/index.html${fragment && `#${fragment}`}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** It has its style once it has been measured, and by then it hears keys. */
  ready = () => expect(this.find(".app[style]")).toBeVisible();

  find = (selector) => this.element.locator(selector);
  button = (name) => this.element.getByRole("button", { name, exact: true });
  link = (name) => this.element.getByRole("link", { name, exact: typeof name === "string" });
  cell = (row, column) => this.find(`#cell_${row - 1}_${column - 1}`);
  state = () => this.element.evaluate((element) => element.state);
  expectState = (wanted) => expect.poll(this.state).toMatchObject(wanted);

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  expectBoard = (board) => expect.poll(async () => /board=([^&]*)/.exec((await this.state()).link)?.[1]).toBe(board);

  /** Arrow keys, by their first letters. */
  steer = (moves) => this.press(...[...moves].map((move) => `Arrow${{ U: "Up", D: "Down", L: "Left", R: "Right" }[move]}`));

  async menu(name) {
    await this.button("Tools").click();
    await this.find(".menu").getByRole("button", { name, exact: true }).click();
  }

  /** Presses a button that saves a file, and returns the file's path. */
  async download(name, testInfo) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    const path = testInfo.outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async drag(from, to) {
    await from.hover();
    await this.page.mouse.down();
    const { x, y, width, height } = await to.boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Returns a function that tells how many `zongheng-solved` events have come since. */
  async countSolved() {
    const events = await this.page.evaluateHandle(() => {
      const seen = [];
      addEventListener("zongheng-solved", (event) => seen.push(event));
      return seen;
    });
    return () => events.evaluate((seen) => seen.length);
  }

  async tabTo(locator) {
    for (let presses = 0; presses < 40; presses++) {
      if (await locator.evaluate((element) => element.matches(":focus"))) return;
      await this.press("Tab");
    }
    throw new Error(`Tab never reached ${locator}`);
  }
}

/** The bytes that `Zongheng.export` gives. */
export async function exported(page, options) {
  const address = await page.evaluate(async (own) => {
    const reader = new FileReader();
    reader.readAsDataURL(await Zongheng.export(own));
    return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
  }, options);
  return Buffer.from(address.split(",")[1], "base64");
}

export const test = base.extend({
  site: [
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(`${site.origin}/lessons/`),
  /** Errors that a test provokes on purpose. */
  expectedErrors: [/$^/, { option: true }],
  // Any other error, or a request to another host, fails the test.
  page: async ({ page, expectedErrors }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && problems.push(request.url()));
    await use(page);
    expect(problems.filter((problem) => !expectedErrors.test(problem))).toEqual([]);
  },
  app: ({ page }, use) => use(new Board(page)),
});

export { expect };
