// Times Zongheng.complete on seeded random boards, and Zongheng.analyse on known problems, from the
// call to the answer, worker start included.

import { readFileSync } from "node:fs";
import { inBrowser, printHead, printRow } from "./support.mjs";

const BOARDS = 120;
const KINDS = [["queens", 8], ["queens", 30], ["queens", 100], ["magic", 4], ["magic", 5], ["magic", 6]];

/**
 * Runs in the page. Half the boards are part of a solution, and half have random givens.
 * @param {{ topic: string, n: number, count: number }} kind
 * @returns {Promise<{ millis: number, status: string }[]>}
 */
async function measure({ topic, n, count }) {
  let seed = n;
  /** @param {number} bound */
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const results = [];
  const { rows, ys } = await Zongheng.complete({ topic, n });
  const solution = ys ?? rows.flat();
  for (let board = 0; board < count; board++) {
    const cells = solution.map(() => ".");
    const isRandom = board % 2 === 1;
    for (let tries = below(isRandom && !ys ? cells.length >> 1 : cells.length); tries > 0; tries--) {
      const place = below(cells.length);
      const value = isRandom ? 1 + below(cells.length) : solution[place];
      const isAttacked = ys && cells.some((y, x) => Math.abs(y - value) === Math.abs(x - place));
      if (!cells.includes(value) && !isAttacked) cells[place] = value;
    }
    const picture = ys ? Array.from({ length: n * n }, (_, place) => (cells[place % n] === Math.floor(place / n) + 1 ? "Q" : ".")) : cells;
    const text = picture.map((cell, place) => cell + ((place + 1) % n ? " " : "\n")).join("");
    const start = performance.now();
    const { status } = await Zongheng.complete({ topic, text });
    results.push({ millis: performance.now() - start, status });
  }
  return results;
}

/**
 * Runs in the page, and gives the median of five.
 * @param {Zongheng.AnalyseOptions} options
 */
async function timeAnalysis(options) {
  const times = [];
  while (times.length < 5) {
    const start = performance.now();
    await Zongheng.analyse(options);
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[2]);
}

await inBrowser("Problems", async (page) => {
  printHead("Problem", "Median");
  for (const { id, call } of JSON.parse(readFileSync("tests/data/problems.json", "utf8")).cases) {
    printRow(id, `${await page.evaluate(timeAnalysis, call)} ms`);
  }
});

await inBrowser("Other pieces", async (page) => {
  printHead("Task", "Median");
  const kings = { piece: "king", n: 8, rows: 8, torus: false, goal: "most" };
  for (const { piece, n, rows, torus, goal } of [...JSON.parse(readFileSync("tests/data/pieces.json", "utf8")), kings]) {
    const millis = await page.evaluate(timeAnalysis, /** @type {Zongheng.AnalyseOptions} */ ({ topic: "queens", piece, n, rows, torus, goal }));
    printRow(`${piece}, ${n} × ${rows}${torus ? " torus" : ""}, ${goal}`, `${millis} ms`);
  }
});

await inBrowser("The solver", async (page) => {
  printHead("Board", "Median", "95%", "Slowest", "None, one, many", "Not settled");
  for (const [topic, n] of KINDS) {
    const results = await page.evaluate(measure, { topic, n, count: BOARDS });
    const times = results.map(({ millis }) => Math.round(millis)).sort((a, b) => a - b);
    const counts = ["none", "one", "many"].map((wanted) => results.filter(({ status }) => status === wanted).length);
    const percentiles = [0.5, 0.95, 1].map((share) => `${times[Math.ceil(share * BOARDS) - 1]} ms`);
    const name = topic === "queens" ? `${n} queens` : `Order ${n}`;
    printRow(name, ...percentiles, counts.join(", "), BOARDS - counts.reduce((a, b) => a + b));
  }
});
