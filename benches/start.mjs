// Times a visit from the request to the first board. BASELINE names another build's folder to compare with.

import { compareBuilds, inBrowser, throttle } from "./support.mjs";

const TRIES = 11;
const CPU_SLOWDOWN = 4;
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
  const open = async () => (await page.goto(`${address}#topic=queens`), page.evaluate(() => globalThis.firstBoard));
  for (let visit = 0; visit < earlierVisits; visit++) {
    // Going to the address that is already open would not load the page again.
    await page.goto("about:blank");
    await open();
  }
  await page.goto(new URL("icon.svg", address).href);
  await throttle(page, megabits);
  const millis = await open();
  await context.close();
  return millis;
}

/**
 * How long the main thread is busy in tasks of over 50 ms, when thirty elements are added to a page.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @returns {Promise<number>}
 */
async function timeManyElements(browser, address) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.evaluate(() => Zongheng.ready);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const millis = await page.evaluate(async () => {
    let blocked = 0;
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (blocked += duration))).observe({ type: "longtask" });
    await new Promise((resolve) => setTimeout(resolve));
    document.body.innerHTML = '<zongheng-board method="lux" n="10" step="end"></zongheng-board>'.repeat(30);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    await new Promise((resolve) => requestIdleCallback(resolve));
    return blocked;
  });
  await page.close();
  return millis;
}

await inBrowser("The first board", async (page) => {
  const browser = page.context().browser();
  const rows = VISITS.map((visit) => [visit.name, (address) => timeVisit(browser, address, visit)]);
  await compareBuilds(TRIES, [...rows, ["Thirty elements: the page is blocked for", (address) => timeManyElements(browser, address)]]);
});
