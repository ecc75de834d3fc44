// Times `Zongheng.prove` on the expected results, and on two rules that take much longer.

import { readFileSync } from "node:fs";
import { inBrowser, inMillis, median, printHead, printRow } from "./support.mjs";

/** @type {{ rule: string }[]} */
const CASES = JSON.parse(readFileSync("tests/data/proofs.json", "utf8"));
const HARDER = ["y = 7x", "y = 2x if n < 3000; y = x"];
const REPEATS = 7;

await inBrowser("Proving a rule for every size", async (page, app) => {
  await page.goto(`${app}#view=play`);
  printHead("From the call to the answer, with the worker's start", "Median", "Worst");
  for (const rule of [...CASES.map((expected) => expected.rule), ...HARDER]) {
    const times = [];
    while (times.length < REPEATS) {
      times.push(await page.evaluate(async (rule) => {
        await Zongheng.ready;
        const start = performance.now();
        const proof = await Zongheng.prove({ rule });
        if (proof.status !== "proved") throw new Error(proof.reason);
        return performance.now() - start;
      }, rule));
    }
    printRow(rule, inMillis(median(times)), inMillis(Math.max(...times)));
  }
});
