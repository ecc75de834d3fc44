// What every benchmark needs: the built app in a real browser, and a table to print.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serve } from "../tests/e2e/support/server.mjs";

/**
 * @param {string} title
 * @param {(page: import("@playwright/test").Page, app: string) => Promise<void>} measure Gets the open app, and its address.
 */
export async function inBrowser(title, measure) {
  const site = await serve();
  const browser = await chromium.launch({ executablePath: process.env.CHROME });
  try {
    // Its download would compete with what is timed.
    const page = await browser.newPage({ serviceWorkers: "block" });
    const app = `${site.origin}/dist/`;
    await page.goto(app);
    await page.evaluate(() => Zongheng.ready);
    console.log(`\n## ${title}\n\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
    await measure(page, app);
  } finally {
    await browser.close();
    site.close();
  }
}

/**
 * @typedef {object} RowOptions
 * @property {number} [tries] The number of tries, if the row needs fewer than the others.
 * @property {(value: number) => string} [format] How to print a value that is not a time.
 */

/**
 * Prints the median of each row. If BASELINE names another build's folder, the two builds take turns.
 * @param {number} tries
 * @param {[name: string, measure: (address: string, sentBytes: () => number) => Promise<number>, options?: RowOptions][]} rows
 *   `sentBytes` gives the bytes that the host has sent so far.
 */
export async function compareBuilds(tries, rows) {
  const folders = { "/ours/": "dist", ...(process.env.BASELINE && { "/baseline/": process.env.BASELINE }) };
  let sentBytes = 0;
  const onSend = (_, bytes) => (sentBytes += bytes);
  const site = await serve({ folders, gzips: true, headers: () => ({ "Cache-Control": "max-age=600" }), onSend });
  printHead("What", "Median", ...(process.env.BASELINE ? ["Baseline", "Ratio"] : []));
  for (const [name, measure, { tries: rounds = tries, format = inMillis } = {}] of rows) {
    const builds = Object.keys(folders).map((path) => ({ path, values: [] }));
    for (let round = 0; round < rounds; round++) {
      for (const { path, values } of builds) values.push(await measure(site.origin + path, () => sentBytes));
    }
    const [ours, baseline] = builds.map(({ values }) => median(values));
    const ratio = baseline ? `${(ours / baseline).toFixed(2)}×` : "–";
    printRow(name, format(ours), ...(baseline === undefined ? [] : [format(baseline), ratio]));
  }
  site.close();
}

/** @param {...(string | number)} cells */
export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/** @param {...string} titles */
export function printHead(...titles) {
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @param {number} millis */
export function inMillis(millis) {
  return `${millis.toFixed(millis < 10 ? 1 : 0)} ms`;
}

/**
 * @param {string} topic
 * @param {number} n
 */
export function boardName(topic, n) {
  return topic === "queens" ? `${n.toLocaleString("en")} queens` : `Order ${n.toLocaleString("en")}`;
}

/**
 * Lets `moduleBytes` see into pages that are loaded from now on.
 * @param {import("@playwright/test").Page} page
 */
export async function watchModules(page) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      const made = await instantiate(...parts);
      // The app is the last module to start.
      globalThis.moduleMemory = (made.instance ?? made).exports.memory;
      return made;
    };
  });
}

/** @param {import("@playwright/test").Page} page */
export function moduleBytes(page) {
  return page.evaluate(() => globalThis.moduleMemory.buffer.byteLength);
}

/**
 * Slows a page's CPU four times, and gives its network a speed and 40 ms of latency.
 * @param {import("@playwright/test").Page} page
 * @param {number} megabits
 */
export async function throttle(page, megabits) {
  const devtools = await page.context().newCDPSession(page);
  const throughput = (megabits * 1e6) / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: throughput, uploadThroughput: throughput });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}
