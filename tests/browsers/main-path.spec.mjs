import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { expect, test as base } from "../e2e/support/app.mjs";
import { serve } from "../e2e/support/server.mjs";
import { BROWSERS, withBrowser } from "./drivers.mjs";

const NAUCK = "board=8:2-4g,4-5g";

/** A page in a browser that WebDriver drives. */
class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  async open(address) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await expect.poll(() => this.find(".app[style]"), { timeout: 30_000 }).toBeTruthy();
  }

  /** The first match that has this name, if one is given. */
  find = (selector, name = "") =>
    this.driver.executeScript((selector, name) => {
      const matches = document.querySelector("zongheng-board").shadowRoot?.querySelectorAll(selector) ?? [];
      return [...matches].find((match) => !name || [match.textContent.trim(), match.getAttribute("aria-label")].includes(name));
    }, selector, name);

  /** With the pointer, since a cell's own element takes no clicks. */
  async click(selector, name) {
    const { x, y, width, height } = await this.driver.executeScript((element) => element.getBoundingClientRect().toJSON(), await this.find(selector, name));
    await this.driver.actions({ async: true }).move({ x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 }).click().perform();
  }

  states = () => this.driver.executeScript(() => [...document.querySelectorAll("zongheng-board")].map((board) => board.state));
  expectState = (...wanted) => expect.poll(this.states, { timeout: 30_000 }).toMatchObject(wanted);

  /** The page would answer by itself if its worker failed, so the worker's replies are counted. */
  async expectWorkerToAnswer() {
    await this.driver.executeScript(() => {
      window.replies = 0;
      window.Worker = class extends Worker {
        constructor(address) {
          super(address);
          this.addEventListener("message", ({ data }) => (window.replies += Boolean(data)));
        }
      };
    });
    await this.click("button", "Can it be finished?");
    await this.expectState({ caption: "Yes, in more than one way." });
    expect(await this.driver.executeScript(() => window.replies)).toBe(1);
  }
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  const test = base.extend({ tab: [({}, use) => withBrowser(browser, (driver) => use(new Tab(driver))), { scope: "worker", timeout: 120_000 }] });

  test.describe(name, () => {
    test.skip(!browser.program, `${name} or its driver is not installed`);

    test("a replay follows the keys, and plays to its end", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}app/index.html#method=siamese&n=3&speed=16`);
      await tab.driver.actions({ async: true }).sendKeys(Key.ARROW_RIGHT, Key.ARROW_RIGHT).perform();
      await tab.expectState({ step: 2 });
      await tab.driver.actions({ async: true }).sendKeys(Key.SPACE).perform();
      await tab.expectState({ step: 9, playing: false });
      await expect.poll(() => tab.driver.getCurrentUrl()).toContain("step=9");
    });

    test("the preloaded module is the one that runs", async ({ tab }) => {
      const paths = [];
      // The service worker would fetch a copy of its own.
      const site = await serve({ headers: (path) => (paths.push(path), { "Cache-Control": "no-store", "Content-Security-Policy": "worker-src 'none'" }) });
      await tab.open(`${site.origin}/dist/`).finally(site.close);
      expect(paths.filter((path) => path.includes("wasm"))).toEqual(["/dist/zongheng.wasm"]);
    });

    test("a click solves a board, and the work is stored", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}app/index.html#board=4:1-2g,2-4g,3-1g`);
      await tab.click("#cell_1_3");
      await expect.poll(() => tab.find(".status.good")).toBeTruthy();
      await tab.open(`${baseURL}app/index.html#view=play`);
      await tab.expectState({ link: expect.stringContaining("board=4:1-2g,2-4g,3-1g,4-3") });
    });

    test("elements follow their attributes and their page's language", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}two-boards.html`);
      await tab.driver.executeScript(() => document.querySelector("zongheng-board").setAttribute("step", "4"));
      await tab.expectState({ step: 4, caption: expect.stringMatching(/\p{Script=Han}/u) }, { method: "mirror", step: 8 });
    });

    test("a page of the course is done, and the next one opens", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}app/index.html#activity=queens`);
      await tab.click("#cell_3_2");
      await expect.poll(() => tab.find(".onward")).toBeTruthy();
      await tab.click(".onward");
      await expect.poll(() => tab.find(".place", "2 / 17")).toBeTruthy();
    });

    test("a figure's replay is saved as a GIF and as a deck", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}app/index.html`);
      const start = async (format) => (await Zongheng.export({ format, link: "method=triangle&n=6&from=7" })).slice(0, 2).text();
      expect([await tab.driver.executeScript(start, "gif"), await tab.driver.executeScript(start, "pptx")]).toEqual(["GI", "PK"]);
    });

    test("a worker searches", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}app/index.html#${NAUCK}`);
      await tab.expectWorkerToAnswer();
    });

    test("the single file works from disk, with its worker", async ({ tab }) => {
      await tab.open(`${pathToFileURL(resolve("dist/zongheng.html"))}#${NAUCK}`);
      await tab.expectWorkerToAnswer();
    });
  });
}
