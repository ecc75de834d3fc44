// Times steps and seeks of every method.

import { startStopwatch } from "./stopwatch.mjs";
import { boardName, inBrowser, inMillis, median, printHead, printRow } from "./support.mjs";

/** Each move is timed once, and the slowest few again, so that one hiccup does not pass for the worst case. */
const RETRIED = 5;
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
  const board = page.locator("zongheng-board");
  const open = async (link) => {
    await page.goto(`${app}#speed=16&${link}`);
    await page.waitForTimeout(300);
  };
  const time = await startStopwatch(page);
  const middle = (tries, key) => median(tries.map((one) => one[key]));

  const worst = async (results, key) => {
    const retried = [];
    for (const { link, method, move } of results.toSorted((one, other) => other.fair[0][key] - one.fair[0][key]).slice(0, RETRIED)) {
      await open(link);
      retried.push({ name: method && ` (${method}, ${move.join(" → ")})`, millis: middle((await time(move, REPEATS)).fair, key) });
    }
    const { millis, name } = retried.reduce((one, other) => (other.millis > one.millis ? other : one));
    return inMillis(millis) + name;
  };
  const report = async (name, results) => {
    const [fair, all] = ["fair", "all"].map((key) => results.flatMap((result) => result[key]));
    const slowed = (tries) => `${inMillis(middle(tries, "shown"))} at ${middle(tries, "slowdown").toFixed(1)}×`;
    const unfinished = results.filter(({ fair: [{ whole, shown }] }) => whole > shown);
    const finish = unfinished.length ? `${unfinished.length} of ${results.length}, within ${await worst(unfinished, "whole")}` : "None";
    printRow(name, slowed(fair), inMillis(middle(fair, "busy")), await worst(results, "shown"), finish, slowed(all));
  };
  const timeAll = async (link, method, moves) => {
    const results = [];
    for (const move of moves) results.push({ link, method, move, ...(await time(move, 1)) });
    return results;
  };

  printHead("Move", "Median", "Of that, main thread", "Worst", "Finish in a later frame", "Median of all tries");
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
