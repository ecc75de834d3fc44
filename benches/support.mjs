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
 * Prints the median of each row. If BASELINE names another build's folder, the two builds take turns.
 * @param {number} tries
 * @param {[name: string, time: (address: string) => Promise<number>][]} rows
 */
export async function compareBuilds(tries, rows) {
  const folders = { "/ours/": "dist", ...(process.env.BASELINE && { "/baseline/": process.env.BASELINE }) };
  const site = await serve({ folders, gzips: true, headers: () => ({ "Cache-Control": "max-age=600" }) });
  printHead("What", "Median", ...(process.env.BASELINE ? ["Baseline", "Ratio"] : []));
  for (const [name, time] of rows) {
    const times = Object.keys(folders).map((path) => ({ path, millis: [] }));
    for (let round = 0; round < tries; round++) {
      for (const { path, millis } of times) millis.push(await time(site.origin + path));
    }
    const [ours, baseline] = times.map(({ millis }) => median(millis));
    printRow(name, inMillis(ours), ...(baseline ? [inMillis(baseline), `${(ours / baseline).toFixed(2)}×`] : []));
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
