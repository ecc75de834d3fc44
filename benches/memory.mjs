// Watches the memory of a board that plays in a loop at top speed, beside one that stands still.
// MINUTES sets how long; the default is 10.

import { inBrowser, moduleBytes, printHead, printRow, watchModules } from "./support.mjs";

const MINUTES = Number(process.env.MINUTES ?? 10);
const SAMPLES = 5;
const BOARDS = {
  "Baseline: paused": "method=lux&n=10&step=end",
  "Order 10": "method=lux&n=10&autoplay&loop",
  "Order 30": "method=strachey&n=30&from=800&to=1000&autoplay&loop",
  "100 queens": "method=mirror&n=100&autoplay&loop",
};

/** Opens a board in a process of its own, and returns a function that measures it. */
async function start(browser, address) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await watchModules(page);
  await page.addInitScript(() => {
    globalThis.steps = 0;
    addEventListener("zongheng-step", () => globalThis.steps++);
  });
  await page.goto(address);
  await page.evaluate(() => Zongheng.ready);
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const steps = await page.evaluate(() => globalThis.steps);
    return { steps, module: await moduleBytes(page), heap: usedSize + embedderHeapUsedSize, nodes, listeners: jsEventListeners };
  };
}

await inBrowser(`Memory in ${MINUTES} minutes of looped play`, async (page, app) => {
  const boards = [];
  for (const [name, link] of Object.entries(BOARDS)) {
    boards.push({ name, sample: await start(page.context().browser(), `${app}#speed=16&${link}`), samples: [] });
  }
  for (let round = 0; round < SAMPLES; round++) {
    await page.waitForTimeout((MINUTES * 60_000) / SAMPLES);
    for (const { sample, samples } of boards) samples.push(await sample());
  }

  console.log(`Each list has a sample for every ${MINUTES / SAMPLES} minutes.\n`);
  printHead("Board", "Steps played", "Module, MB", "JavaScript and DOM heaps, MB", "DOM nodes", "Listeners");
  for (const { name, samples } of boards) {
    const counts = (key) => samples.map((sample) => sample[key]).join(", ");
    const megabytes = (key) => samples.map((sample) => (sample[key] / 1e6).toFixed(1)).join(", ");
    printRow(name, samples.at(-1).steps, megabytes("module"), megabytes("heap"), counts("nodes"), counts("listeners"));
  }
});
