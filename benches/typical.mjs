// A few typical pieces of work, for telling two builds apart. BASELINE names the other build's folder.

import { timeEveryTry } from "./stopwatch.mjs";
import { compareBuilds, inBrowser, median } from "./support.mjs";

const TRIES = 7;
const STEPS_IN_A_TRY = 9;

await inBrowser("Typical work", async (page) => {
  const browser = page.context().browser();
  /** @type {(link: string, step: number) => (address: string) => Promise<number>} */
  const timeStep = (link, step) => async (address) => {
    const own = await browser.newPage({ serviceWorkers: "block" });
    await own.goto(`${address}#speed=16&${link}`);
    await own.evaluate(() => Zongheng.ready);
    const times = await timeEveryTry(own, [step - 1, step], STEPS_IN_A_TRY);
    await own.close();
    return median(times);
  };
  /** @param {string} address */
  const timeCount = async (address) => {
    await page.goto(address);
    await page.waitForTimeout(1000);
    return page.evaluate(async () => {
      const start = performance.now();
      await Zongheng.count({ n: 16, workers: 1 });
      return performance.now() - start;
    });
  };
  await compareBuilds(TRIES, [
    ["A step at order 30", timeStep("method=lux&n=30", 500)],
    ["A step at 100 queens", timeStep("method=double&n=100", 40)],
    ["Counting 16, one worker", timeCount],
  ]);
});
