// Times how a sweep follows the typing of a rule, and the search for a counterexample.

import { inBrowser, inMillis, median, printHead, printRow } from "./support.mjs";

const CPU_SLOWDOWN = 4;
const RULES = ["y = 3x + 1", "y = n/2 + 1 - 2(x - 1) if x <= n/2; y = n/2 + 2(n - x) + 1"];
const CONJECTURES = [
  ["y = 3x", "rule=y=3x&choices=fold:6;leaves:1,5"],
  ["The Siamese walk", "topic=magic&method=walk&choices=fold:2;leaves:1"],
];

/**
 * Runs in the page. Each key changes the rule's last digit, and is timed until the frame after it.
 * @param {HTMLTextAreaElement} box
 * @param {string} rule
 * @returns {Promise<number[]>}
 */
async function timeKeys(box, rule) {
  const times = [];
  for (let key = 0; key < 30; key++) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    box.value = rule.slice(0, -1) + (key % 10);
    box.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

await inBrowser("A pupil's own rule", async (page, app) => {
  printHead("The first answer about a conjecture", "Time", "The page's longest task");
  for (const [name, link] of CONJECTURES) {
    await page.evaluate(() => {
      globalThis.longest = 0;
      new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (globalThis.longest = Math.max(globalThis.longest, duration)))).observe({ type: "longtask" });
    });
    const start = performance.now();
    await page.goto(`${app}#view=why&lesson=conjecture&${link}`);
    await page.getByText("Still looking").waitFor();
    await page.getByText("evidence, not proof").waitFor({ timeout: 600_000 });
    const [millis, longest] = [performance.now() - start, await page.evaluate(() => globalThis.longest)];
    printRow(name, inMillis(millis), longest ? inMillis(longest) : "Under 50 ms");
  }

  console.log();
  printHead("From a key to the new sweep, CPU slowed", "Median", "Worst");
  await page.goto(`${app}#view=why&lesson=sweep&method=rule&n=8`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  for (const rule of RULES) {
    const times = await page.locator(".rule-line textarea").evaluate(timeKeys, rule);
    printRow(rule, inMillis(median(times)), inMillis(Math.max(...times)));
  }
});
