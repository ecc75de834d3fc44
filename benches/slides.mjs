// Times the export of animations and decks, and watches the page's longest task and the memory in use.
// If BASELINE names another build's folder, the two builds take turns. Arguments choose rows by their names.

import { serve } from "../tests/e2e/support/server.mjs";
import { inBrowser, inMillis, median, moduleBytes, printHead, printRow, watchModules } from "./support.mjs";

const SAMPLE_MILLIS = 1500;
const EXPORTS = [
  { name: "Order 5, gif", tries: 5, format: "gif", link: "method=siamese&n=5" },
  { name: "Order 11, gif", tries: 1, format: "gif", link: "method=siamese&n=11" },
  { name: "Order 5, pptx", tries: 3, format: "pptx", link: "method=siamese&n=5" },
  { name: "500 steps of order 23, pptx", tries: 1, format: "pptx", link: "method=siamese&n=23&from=1&to=500" },
];

/**
 * Runs in the page.
 * @param {Zongheng.SlidesOptions} options
 */
async function timeExport(options) {
  let longest = 0;
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: "longtask" });
  // The observer does not see the task in which this function is called, and hears of a task only after its end.
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  await pause();
  const start = performance.now();
  const { size } = await Zongheng.export(options);
  const millis = performance.now() - start;
  await pause();
  return { millis, size, longest };
}

/**
 * Returns the most memory in use during an export. Collecting garbage makes long tasks, so this run is not timed.
 * @param {import("@playwright/test").Page} page
 * @param {Zongheng.SlidesOptions} options
 */
async function mostMemory(page, options) {
  const devtools = await page.context().newCDPSession(page);
  const running = page.evaluate(timeExport, options);
  let [most, result] = [0, undefined];
  while (!result) {
    result = await Promise.race([running, page.waitForTimeout(SAMPLE_MILLIS)]);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    most = Math.max(most, usedSize + backingStorageSize + (await moduleBytes(page)));
  }
  return most;
}

/** @param {number} bytes */
const inMegabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {{ millis: number, size: number, longest: number }[]} runs */
function summary(runs) {
  const [millis, longest] = [median(runs.map((run) => run.millis)), Math.max(...runs.map((run) => run.longest))];
  return { millis, cells: [inMillis(millis), inMegabytes(runs[0].size), longest ? inMillis(longest) : "Under 50 ms"] };
}

await inBrowser("Slides", async (page) => {
  const folders = { "/ours/": "dist", ...(process.env.BASELINE && { "/baseline/": process.env.BASELINE }) };
  const site = await serve({ folders });
  const open = async (/** @type {string} */ path) => {
    await page.goto(site.origin + path);
    await page.evaluate(() => Zongheng.ready);
  };
  await watchModules(page);
  const baselineHeads = process.env.BASELINE ? ["Baseline's time", "Its file", "Its longest task", "Ratio of times"] : [];
  printHead("The Siamese walk", "Time", "File", "The page's longest task", "Most memory in use", ...baselineHeads);
  const wanted = process.argv.slice(2);
  for (const { name, tries, ...options } of EXPORTS.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
    const builds = Object.keys(folders).map((path) => ({ path, runs: [] }));
    for (let round = 0; round < tries; round++) {
      for (const { path, runs } of builds) {
        await open(path);
        runs.push(await page.evaluate(timeExport, options));
      }
    }
    await open("/ours/");
    const memory = inMegabytes(await mostMemory(page, options));
    const [ours, baseline] = builds.map(({ runs }) => summary(runs));
    printRow(name, ...ours.cells, memory, ...(baseline ? [...baseline.cells, `${(ours.millis / baseline.millis).toFixed(2)}×`] : []));
  }
  site.close();
});
