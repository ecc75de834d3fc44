// Times Zongheng.construct, which also verifies, against plain JavaScript, and at ten times the size.

import { plainConstruct } from "./plain.mjs";
import { boardName, inBrowser, inMillis, median, moduleBytes, printHead, printRow, watchModules } from "./support.mjs";

const REPEATS = 15;
const BOARDS = [["queens", 1_000_000], ["magic", 2047], ["magic", 2048], ["magic", 2050]];
/** The second size of each has ten times the queens or the cells, and the same method. */
const TENFOLD = [["queens", 1_000_000, 10_000_000], ["magic", 1581, 4999], ["magic", 1580, 4996], ["magic", 1578, 4990]];

/**
 * Runs in the page. The two take turns, so that a busy machine slows both.
 * @returns {Promise<number[][]>} The times of each, in milliseconds.
 */
async function race({ plain, board, repeats }) {
  const times = [[], []];
  for (let round = 0; round < repeats; round++) {
    const results = [];
    for (const [runner, construct] of [Zongheng.construct, plain].entries()) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      const start = performance.now();
      results.push(construct(board));
      times[runner].push(performance.now() - start);
    }
    const [ours, theirs] = results.map(({ ys, rows }) => rows ?? [ys]);
    const areSame = () => ours.every((row, down) => row.every((number, right) => number === theirs[down][right]));
    if (!results.every(({ valid }) => valid) || (round === 0 && !areSame())) throw new Error(`The boards of size ${board.n} differ`);
  }
  return times;
}

await inBrowser("Construct and verify", async (page) => {
  await watchModules(page);
  /** In a fresh page, since a module's memory never shrinks. */
  const measure = async (topic, n, repeats) => {
    await page.reload();
    await page.evaluate(() => Zongheng.ready);
    const before = await moduleBytes(page);
    const plain = await page.evaluateHandle(`(${plainConstruct})()`);
    const [ours, theirs] = await page.evaluate(race, { plain, board: { topic, n }, repeats });
    return { ours, theirs, bytes: (await moduleBytes(page)) - before };
  };
  const times = (factor) => `${factor.toFixed(1)}×`;

  printHead("Board", "Zongheng", "Plain JavaScript", "Speed", "First call: Zongheng", "Plain JavaScript");
  for (const [topic, n] of BOARDS) {
    const { ours, theirs } = await measure(topic, n, REPEATS);
    const medians = [median(ours), median(theirs)];
    printRow(boardName(topic, n), ...medians.map(inMillis), times(medians[1] / medians[0]), inMillis(ours[0]), inMillis(theirs[0]));
  }

  console.log();
  printHead("Boards", "Time", "Growth", "Growth in plain JavaScript", "Memory", "Growth");
  for (const [topic, ...sizes] of TENFOLD) {
    const [small, large] = [await measure(topic, sizes[0], REPEATS), await measure(topic, sizes[1], REPEATS / 3)];
    const both = (describe) => [small, large].map(describe).join(" → ");
    const growth = (runner) => times(median(large[runner]) / median(small[runner]));
    printRow(
      sizes.map((n) => boardName(topic, n)).join(" → "),
      both(({ ours }) => inMillis(median(ours))),
      growth("ours"),
      growth("theirs"),
      both(({ bytes }) => `${(bytes / 1e6).toFixed(1)} MB`),
      times(large.bytes / small.bytes),
    );
  }
});
