// Times Zongheng.count from the call to the answer, each time in a fresh page, and watches its memory.
//
// COUNT_BASELINE names another file that defines baselineCount(n).
// COUNT_PEER is a shell command that prints the total for $N queens, using one thread.

import { execFileSync, execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inBrowser, printHead, printRow } from "./support.mjs";

const ROUNDS = 5;
const CASES = JSON.parse(readFileSync("tests/data/queens.json", "utf8"));
const BASELINE = readFileSync(process.env.COUNT_BASELINE ?? "benches/baseline.js", "utf8");
const PEER = process.env.COUNT_PEER;

/** Runs in the page. */
async function timeCount(options) {
  const start = performance.now();
  const { total, unique } = await Zongheng.count(options);
  return { millis: performance.now() - start, output: `${total} ${unique}` };
}

/** Runs in the page. */
function timeBaseline({ source, n }) {
  const baselineCount = new Function(`${source}; return baselineCount`)();
  const start = performance.now();
  const output = String(baselineCount(n));
  return { millis: performance.now() - start, output };
}

function timePeer(n) {
  const start = performance.now();
  const output = execSync(PEER, { env: { ...process.env, N: n }, encoding: "utf8" });
  return { millis: performance.now() - start, output };
}

/** The time of a run whose output holds the `expected` numbers. */
function checked({ millis, output }, ...expected) {
  if (expected.every((number) => output.split(/\D+/).includes(number))) return millis;
  throw new Error(`Expected ${expected.join(" and ")}, but got: ${output}`);
}

/** The median time of each run. They take turns, so that a busy spell slows them alike. */
async function medians(rounds, ...runs) {
  const times = runs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [place, run] of runs.entries()) times[place].push(await run?.());
  }
  return times.map((list) => list.sort((a, b) => a - b)[rounds >> 1]);
}

function compare(what, millis, against, otherMillis) {
  if (otherMillis) printRow(what, `${Math.round(millis)} ms`, against, `${Math.round(otherMillis)} ms`, `${(otherMillis / millis).toFixed(2)}×`);
}

/** How far the resident memory of the browser's pages rises during a count, in MB: the most in each quarter. */
async function memoryByQuarter(page, options) {
  // What loading the page left behind would otherwise be freed during the count, and hide the rise.
  await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
  await sleep(3000);
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const resident = () => {
    const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }).match(/\d+/g);
    return kilobytes.reduce((sum, each) => sum + each / 1024, 0);
  };
  const before = resident();
  const counted = page.evaluate(timeCount, options);
  const samples = [];
  while (!(await Promise.race([counted, sleep(100)]))) samples.push(resident());
  await sleep(3000);
  const atRest = Math.min(before, resident());
  return [0, 1, 2, 3].map((quarter) => Math.max(...samples.filter((_, place) => Math.floor((4 * place) / samples.length) === quarter)) - atRest);
}

await inBrowser("Counting queens", async (first, app) => {
  const browser = first.context().browser();
  await first.close();
  const inFreshPage = async (use) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(app);
    await page.evaluate(() => Zongheng.ready);
    // The browser is still busy with a page that has only just opened.
    await sleep(1000);
    return use(page).finally(() => page.close());
  };
  const ours = (n, workers) => async () => checked(await inFreshPage((page) => page.evaluate(timeCount, { n, workers })), CASES.total[n], CASES.unique[n]);
  const baseline = (n) => async () => checked(await inFreshPage((page) => page.evaluate(timeBaseline, { source: BASELINE, n })), CASES.total[n]);
  const peer = (n) => (PEER ? () => checked(timePeer(n), CASES.total[n]) : undefined);

  printHead("Count", "Median", "Against", "Median", "Times as fast");
  const [ours16, baseline16, peer16] = await medians(ROUNDS, ours(16, 1), baseline(16), peer(16));
  compare("n = 16, one worker", ours16, "The baseline", baseline16);
  compare("n = 16, one worker", ours16, "The peer", peer16);
  const [two17, one17] = await medians(ROUNDS, ours(17, 2), ours(17, 1));
  compare("n = 17, two workers", two17, "One worker", one17);
  const [two18, one18, peer18] = await medians(3, ours(18, 2), ours(18, 1), peer(18));
  compare("n = 18, two workers", two18, "One worker", one18);
  compare("n = 18, one worker", one18, "The peer", peer18);

  console.log();
  printHead("Memory a worker, n = 18", "First quarter", "Second", "Third", "Last");
  for (const workers of [1, 2]) {
    const quarters = await inFreshPage((page) => memoryByQuarter(page, { n: 18, workers }));
    printRow(`${workers} counting`, ...quarters.map((megabytes) => `${(megabytes / workers).toFixed(1)} MB`));
  }
});
