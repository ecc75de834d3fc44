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
