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
    const page = await browser.newPage();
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
