// Times steps and seeks of every method, from the call until the frame is on screen, with the CPU slowed four times.

import { boardName, inBrowser, inMillis, median, printHead, printRow } from "./support.mjs";

const SLOWDOWN = 4;
const REPEATS = 3;
const BOARDS = [["magic", 5], ["magic", 30], ["magic", 50], ["queens", 100], ["queens", 200]];

/**
 * Runs in the page. Each phase's first step is tried, since that is where a method changes most.
 * @param {Zongheng.Board} board
 * @returns {Promise<{ steps: number[][], seeks: number[][] }>} Pairs of steps, from and to.
 */
async function movesToTry(board) {
  const last = board.state.steps;
  const phases = [];
  while (board.state.step < last) {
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

/** The median of a few tries at each move. */
async function timeMoves(board, moves, method) {
  const results = [];
  for (const move of moves) {
    const tries = [];
    while (tries.length < REPEATS) tries.push(await board.evaluate(timeMove, move));
    results.push({ method, move, busy: median(tries.map(({ busy }) => busy)), shown: median(tries.map(({ shown }) => shown)) });
  }
  return results;
}

/** Runs in the page: each method, at the size or the nearest below it that the method runs on. */
function subjects(board, { topic, n }) {
  const runs = (method, size) => {
    try {
      return Boolean(Zongheng.construct({ topic, method, n: size }));
    } catch {
      return false;
    }
  };
  return [...board.shadowRoot.querySelectorAll(".method optgroup option")]
    .map(({ value: method }) => ({ method, size: [n, n - 1, n - 2, n - 3].find((size) => runs(method, size)) }))
    .filter(({ size }) => size);
}

function printResults(name, results) {
  const worst = results.reduce((one, other) => (other.shown > one.shown ? other : one));
  const figures = ["shown", "busy"].map((key) => results.map((result) => result[key])).flatMap((times) => [median(times), Math.max(...times)]);
  printRow(name, ...figures.map(inMillis), worst.method ? `${worst.method}, ${worst.move.join(" → ")}` : "");
}

await inBrowser("Steps and seeks", async (page, app) => {
  const devtools = await page.context().newCDPSession(page);
  const board = page.locator("zongheng-board");
  const open = async (link) => {
    await page.goto("about:blank");
    await page.goto(`${app}#speed=16&${link}`);
    await board.locator(".board").waitFor();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  };

  printHead("Move", "On screen: median", "Worst", "Main thread: median", "Worst", "The worst move");
  await open("");
  printResults("Baseline: a frame with no step", await timeMoves(board, Array(9).fill([0, 0])));
  for (const [topic, n] of BOARDS) {
    const [steps, seeks] = [[], []];
    await open(`topic=${topic}`);
    for (const { method, size } of await board.evaluate(subjects, { topic, n })) {
      await open(`topic=${topic}&method=${method}&n=${size}`);
      const moves = await board.evaluate(movesToTry);
      steps.push(...(await timeMoves(board, moves.steps, method)));
      seeks.push(...(await timeMoves(board, moves.seeks, method)));
    }
    printResults(`${boardName(topic, n)}, a step`, steps);
    printResults(`${boardName(topic, n)}, a seek`, seeks);
  }
});
