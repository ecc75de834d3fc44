// Times a visit from the request to the first board. BASELINE names another build's folder to compare with.

import { serve } from "../tests/e2e/support/server.mjs";
import { inBrowser, inMillis, median, printHead, printRow } from "./support.mjs";

const TRIES = 7;
const CPU_SLOWDOWN = 4;
const LATENCY_MILLIS = 40;
const VISITS = [
  { name: "Cold, at 1.6 Mbit/s", megabits: 1.6, earlierVisits: 0 },
  { name: "Cold, at 10 Mbit/s", megabits: 10, earlierVisits: 0 },
  { name: "From the cache", megabits: 10, earlierVisits: 2 },
];

/** Runs in the page, before its scripts. It stops the clock after the first frame that holds a board. */
function watchForBoard() {
  globalThis.firstBoard = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector("zongheng-board")?.shadowRoot?.querySelector(".board")) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {{ megabits: number, earlierVisits: number }} visit
 * @returns {Promise<number>}
 */
async function timeVisit(browser, address, { megabits, earlierVisits }) {
  const context = await browser.newContext();
  await context.addInitScript(watchForBoard);
  const page = await context.newPage();
  const open = async () => (await page.goto(address), page.evaluate(() => globalThis.firstBoard));
  for (let visit = 0; visit < earlierVisits; visit++) await open();
  await page.goto(new URL("icon.svg", address).href);
  const devtools = await context.newCDPSession(page);
  const throughput = (megabits * 1e6) / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: LATENCY_MILLIS, downloadThroughput: throughput, uploadThroughput: throughput });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const millis = await open();
  await context.close();
  return millis;
}

await inBrowser("The first board", async (page) => {
  const folders = { "/ours/": "dist", ...(process.env.BASELINE && { "/baseline/": process.env.BASELINE }) };
  const site = await serve({ folders, gzips: true, headers: () => ({ "Cache-Control": "max-age=600" }) });
  printHead("Visit", "Median", ...(process.env.BASELINE ? ["Baseline", "Ratio"] : []));
  for (const visit of VISITS) {
    const times = Object.keys(folders).map((path) => ({ path, millis: [] }));
    for (let round = 0; round < TRIES; round++) {
      for (const { path, millis } of times) millis.push(await timeVisit(page.context().browser(), site.origin + path, visit));
    }
    const [ours, baseline] = times.map(({ millis }) => median(millis));
    printRow(visit.name, inMillis(ours), ...(baseline ? [inMillis(baseline), `${(ours / baseline).toFixed(2)}×`] : []));
  }
  site.close();
});
