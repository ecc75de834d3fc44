// Times one move of a board, from the call until its frame is on screen, with the CPU slowed.

const SLOWDOWN = 4;
/** A shared machine adds a slowdown of its own, which comes and goes. A try that had much of it is made again. */
const MOST_SLOWDOWN = 1.25 * SLOWDOWN;
const PATIENCE = 8;

/**
 * @typedef {object} Try
 * @property {number} shown Milliseconds until the move's first frame was on screen.
 * @property {number} whole Milliseconds until the canvas's last patch was on screen too.
 * @property {number} busy Milliseconds until the main thread was free.
 * @property {number} slowdown How much slower than at its best the CPU was just then.
 */

/** Runs in the page, once. The box has its own layer, so that a word in it disturbs nothing else. */
function setUp() {
  const box = document.body.appendChild(Object.assign(document.createElement("div"), { id: "stopwatch" }));
  box.style.cssText = "position: fixed; left: 60%; top: 20%; width: 3em; height: 3em; contain: strict; will-change: transform; background: white";
  globalThis.timeFixedWork = () => {
    const start = performance.now();
    for (let term = 0; term < 300_000; term++) Math.random();
    return performance.now() - start;
  };
  // Every repaint of the canvas begins by clipping.
  const { clip } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clip = function () {
    globalThis.onRepaint?.();
    clip.call(this);
  };
  // Until the engine has finished optimising it.
  for (let round = 0; round < 1000; round++) globalThis.timeFixedWork();
}

/**
 * Runs in the page. The clock starts as a frame begins, as it does for a key or a tap.
 * A new word in the same frame makes the browser report when that frame was shown.
 * @param {Zongheng.Board} board
 * @param {number[]} move From and to.
 */
async function timeMove(board, [from, to]) {
  const wait = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
  const box = document.querySelector("#stopwatch");
  const showWord = () => {
    const word = Object.assign(document.createElement("p"), { textContent: "now", style: "position: absolute" });
    word.setAttribute("elementtiming", "");
    box.append(word);
  };
  let repainted = false;
  const untilStill = async () => {
    do {
      repainted = false;
      await wait(150);
    } while (repainted);
  };

  globalThis.onRepaint = () => (repainted = true);
  board.seek(from);
  await untilStill();
  const workBefore = globalThis.timeFixedWork();
  await wait(30);
  const frames = [];
  const observer = new PerformanceObserver((entries) => frames.push(...entries.getEntries().map(({ renderTime }) => renderTime)));
  observer.observe({ type: "element" });

  await new Promise(requestAnimationFrame);
  const start = performance.now();
  showWord();
  if (to !== from) board.seek(to);
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  const busy = performance.now() - start;
  // A large change rolls down the square, and after 16 ms of work Yew puts off its effects.
  globalThis.onRepaint = () => {
    repainted = true;
    showWord();
  };
  await untilStill();
  while (frames.length < box.childElementCount) await wait(20);
  observer.disconnect();
  globalThis.onRepaint = undefined;
  box.replaceChildren();
  const work = Math.max(workBefore, globalThis.timeFixedWork());
  return { busy, shown: Math.min(...frames) - start, whole: Math.max(...frames) - start, work };
}

/** @param {import("@playwright/test").Page} page */
async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/**
 * Slows the page's CPU and keeps every try, for builds that take turns and so are slowed alike by a busy machine.
 * @param {import("@playwright/test").Page} page
 * @param {number[]} move
 * @param {number} count
 * @returns {Promise<number[]>} Each try's `shown`.
 */
export async function timeEveryTry(page, move, count) {
  await page.evaluate(setUp);
  await slowDown(page);
  const times = [];
  while (times.length < count) times.push((await page.locator("zongheng-board").evaluate(timeMove, move)).shown);
  return times;
}

/**
 * Slows the page's CPU.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<(move: number[], count: number) => Promise<{ fair: Try[], all: Try[] }>>}
 *   Makes `count` fair tries at a move. Where the machine stays busy, the least slowed stand in.
 */
export async function startStopwatch(page) {
  await page.evaluate(setUp);
  const works = [];
  while (works.length < 100) {
    await page.waitForTimeout(100);
    works.push(await page.evaluate(() => globalThis.timeFixedWork()));
  }
  const usualWork = works.sort((a, b) => a - b)[10];
  await slowDown(page);

  return async (move, count) => {
    const all = [];
    while (all.filter(({ slowdown }) => slowdown <= MOST_SLOWDOWN).length < count && all.length < PATIENCE * count) {
      const { work, ...times } = await page.locator("zongheng-board").evaluate(timeMove, move);
      all.push({ ...times, slowdown: work / usualWork });
    }
    return { all, fair: all.toSorted((one, other) => one.slowdown - other.slowdown).slice(0, count) };
  };
}
