// Times steps and seeks of every method, from the call until the frame is on screen, with the CPU slowed four times.

import { boardName, inBrowser, inMillis, median, printHead, printRow } from "./support.mjs";

const SLOWDOWN = 4;
/** Each move is timed once, and the slowest few again, so that one hiccup does not pass for the worst case. */
const RETRIED = 3;
const REPEATS = 5;
const BOARDS = [["magic", 30], ["queens", 100], ["magic", 50], ["queens", 200]];

/**
 * Runs in the page. Each phase's first step is tried, since that is where a method changes most.
 * @param {Zongheng.Board} board
 * @returns {Promise<{ steps: number[][], seeks: number[][] }>} Pairs of steps, from and to.
 */
async function movesToTry(board) {
  const last = board.state.steps;
  const phases = [];
  while (board.state.step < last && phases.length < 60) {
    board.shadowRoot.querySelector(".go-phase").click();
    await new Promise((resolve) => setTimeout(resolve));
    phases.push(board.state.step);
  }
  const part = (share) => Math.round(share * last);
  const targets = new Set([...phases.slice(-5), ...[0.1, 0.5, 0.9].map(part)]);
  return {
    steps: [...[...targets].map((step) => [step - 1, step]), [last, last - 1]],
    seeks: [[0, last], [last, 0], [part(0.1), part(0.9)], [last, part(0.5)]],
  };
}

/**
 * Runs in the page. The clock starts as a frame begins, as it does for a key or a tap.
 * A new word in the same frame makes the browser report when that frame was shown.
 * @param {Zongheng.Board} board
 * @param {number[]} move
 * @returns {Promise<{ busy: number, shown: number }>}
 */
async function timeMove(board, [from, to]) {
  board.seek(from);
  await new Promise((resolve) => setTimeout(resolve, 120));
  const word = Object.assign(document.createElement("p"), { textContent: "now" });
  word.setAttribute("elementtiming", "");
  word.style.position = "fixed";
  const shown = new Promise((resolve) => new PerformanceObserver((entries, observer) => {
    observer.disconnect();
    resolve(entries.getEntries()[0].renderTime);
  }).observe({ type: "element" }));

  await new Promise(requestAnimationFrame);
  const start = performance.now();
  document.body.append(word);
  if (to !== from) board.seek(to);
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  const times = { busy: performance.now() - start, shown: (await shown) - start };
  word.remove();
  return times;
}

/** Runs in the page: the median time of some fixed work. A busy machine adds to the slowdown that is asked for. */
function timeSums() {
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    for (let term = 0; term < 500_000; term++) Math.random();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[10];
}

/** The median of `repeats` tries. */
async function timeTries(board, move, repeats) {
  const tries = [];
  while (tries.length < repeats) tries.push(await board.evaluate(timeMove, move));
  return { busy: median(tries.map(({ busy }) => busy)), shown: median(tries.map(({ shown }) => shown)) };
}

/** Runs in the page: each method, at the size or the nearest below it that the method runs on. */
function subjects(board, { topic, n }) {
  const runs = (method, size) => {
    try {
      return Boolean(Zongheng.construct({ topic, method, n: size }));
    } catch ({ code }) {
      // A search that gives up still has a replay.
      return code === "gave-up";
    }
  };
  return [...board.shadowRoot.querySelectorAll(".method optgroup option")]
    .map(({ value: method }) => ({ method, size: [n, n - 1, n - 2, n - 3].find((size) => runs(method, size)) }))
    .filter(({ size }) => size);
}

await inBrowser("Steps and seeks", async (page, app) => {
  const devtools = await page.context().newCDPSession(page);
  const board = page.locator("zongheng-board");
  const open = async (link) => {
    await page.goto(`${app}#speed=16&${link}`);
    await page.waitForTimeout(300);
  };
  // The browser is still starting up at first.
  await page.waitForTimeout(2000);
  const atFullSpeed = await page.evaluate(timeSums);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  console.log(`Asked to slow the CPU ${SLOWDOWN} times, the browser slows it ${((await page.evaluate(timeSums)) / atFullSpeed).toFixed(1)} times.\n`);

  const report = async (name, results) => {
    const retried = [];
    for (const { link, method, move } of results.toSorted((one, other) => other.shown - one.shown).slice(0, RETRIED)) {
      await open(link);
      retried.push({ name: method && `${method}, ${move.join(" → ")}`, ...(await timeTries(board, move, REPEATS)) });
    }
    const worst = retried.reduce((one, other) => (other.shown > one.shown ? other : one));
    const figures = ["shown", "busy"].flatMap((key) => [median(results.map((result) => result[key])), worst[key]]);
    printRow(name, ...figures.map(inMillis), worst.name);
  };
  const timeAll = async (link, method, moves) => {
    const results = [];
    for (const move of moves) results.push({ link, method, move, ...(await timeTries(board, move, 1)) });
    return results;
  };

  printHead("Move", "On screen: median", "Worst", "Main thread: median", "Worst", "The worst move");
  for (const [name, move] of [["a frame with no step", [5, 5]], ["a step at order 3", [4, 5]]]) {
    await open("topic=magic&n=3");
    await report(`Baseline: ${name}`, await timeAll("topic=magic&n=3", "", Array(9).fill(move)));
  }
  for (const [topic, n] of BOARDS) {
    const [steps, seeks] = [[], []];
    await open(`topic=${topic}`);
    for (const { method, size } of await board.evaluate(subjects, { topic, n })) {
      const link = `topic=${topic}&method=${method}&n=${size}`;
      await open(link);
      const moves = await board.evaluate(movesToTry);
      steps.push(...(await timeAll(link, method, moves.steps)));
      seeks.push(...(await timeAll(link, method, moves.seeks)));
    }
    await report(`${boardName(topic, n)}, a step`, steps);
    await report(`${boardName(topic, n)}, a seek`, seeks);
  }
});
