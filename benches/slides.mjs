// Times the export of animations and decks, and watches the memory that stays in use meanwhile.

import { inBrowser, inMillis, moduleBytes, printHead, printRow, watchModules } from "./support.mjs";

const SAMPLE_MILLIS = 1500;

/**
 * Runs in the page.
 * @param {Zongheng.SlidesOptions} options
 */
async function timeExport(options) {
  let longest = 0;
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: "longtask" });
  const start = performance.now();
  const { size } = await Zongheng.export(options);
  return { millis: performance.now() - start, size, longest };
}

/** @param {number} bytes */
const inMegabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

await inBrowser("Slides", async (page) => {
  await watchModules(page);
  const devtools = await page.context().newCDPSession(page);
  printHead("The Siamese walk", "Time", "File", "The page's longest task", "Most memory in use");
  for (const [format, n] of [["gif", 5], ["gif", 11], ["pptx", 5]]) {
    await page.reload();
    await page.evaluate(() => Zongheng.ready);
    const running = page.evaluate(timeExport, { format, link: `method=siamese&n=${n}` });
    let [most, result] = [0, undefined];
    while (!result) {
      result = await Promise.race([running, page.waitForTimeout(SAMPLE_MILLIS)]);
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
      most = Math.max(most, usedSize + backingStorageSize + (await moduleBytes(page)));
    }
    printRow(`Order ${n}, ${format}`, inMillis(result.millis), inMegabytes(result.size), result.longest ? inMillis(result.longest) : "Under 50 ms", inMegabytes(most));
  }
});
