import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/app.mjs";

const CASES = JSON.parse(readFileSync("tests/data/queens.json", "utf8"));
const published = (n) => ({ total: BigInt(CASES.total[n]), unique: BigInt(CASES.unique[n]) });
const upTo = (last) => Array.from({ length: last }, (_, place) => place + 1);

/** The answer, with every report of progress and the last of them. */
function count(page, options) {
  return page.evaluate(async (options) => {
    const reports = [];
    const answer = await Zongheng.count({ ...options, onProgress: (report) => reports.push(report) });
    return { answer, reports, last: reports.at(-1) };
  }, options);
}

/** Counts, checks the answer against the published one, and returns the last report. */
async function expectCount(page, options, manner) {
  const { answer, last } = await count(page, options);
  expect(answer, `n = ${options.n}`).toEqual(published(options.n));
  expect(last).toMatchObject(manner);
  return last;
}

/** Runs `prelude` in each worker before the app's script does. It gets the worker's place in the order of starting. */
async function prepareWorkers(page, prelude) {
  await page.addInitScript((prelude) => {
    let started = 0;
    window.Worker = class extends Worker {
      constructor(address) {
        super(URL.createObjectURL(new Blob([`(${prelude})(${started++}); importScripts("${address}")`], { type: "text/javascript" })));
      }
    };
  }, String(prelude));
}

/** Like a browser without SIMD, refuses to compile the kernel. */
function withoutSimd() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      const isKernel = Module.exports(module).some(({ name }) => name === "count") && Module.imports(module).length === 0;
      if (!isKernel) return module;
      throw new WebAssembly.CompileError("invalid opcode 0xfd");
    },
  });
}

test("the kernel gives the published counts, and small boards start no worker", async ({ page, app }) => {
  await app.open();
  for (const n of upTo(17)) await expectCount(page, { n, workers: 2 }, { simd: true, workers: n < 15 ? 0 : 2 });
});

test("the kernel counts the largest board, on a worker for each core", async ({ page, app }) => {
  test.slow();
  await app.open();
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expectCount(page, { n: 18 }, { simd: true, workers: Math.min(cores, 32) });
});

test("without SIMD the scalar counter finds what the kernel does", async ({ page, app }) => {
  await app.open();
  const efforts = [];
  for (const n of upTo(15)) efforts[n] = (await count(page, { n })).last.effort;
  await page.addInitScript(withoutSimd);
  await prepareWorkers(page, withoutSimd);
  await page.goto("/dist/");
  for (const n of upTo(15)) await expectCount(page, { n, workers: 2 }, { simd: false, effort: efforts[n], workers: n < 15 ? 0 : 2 });
});

test("a kernel that traps midway hands over to the scalar counter", async ({ page, app }) => {
  await app.open();
  await page.evaluate(() => {
    let calls = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, parameters) {
        const { count } = new Instance(...parameters).exports;
        // It traps on a board that is too large.
        return { exports: { count: (n, ...columns) => count(++calls > 100 ? 99 : n, ...columns) } };
      },
    });
  });
  await expectCount(page, { n: 8 }, { simd: true });
  await expectCount(page, { n: 12 }, { simd: false });
});

test("the single file counts from disk, with the kernel and workers", async ({ page }) => {
  await page.goto(String(pathToFileURL(resolve("dist/zongheng.html"))));
  await expectCount(page, { n: 15, workers: 2 }, { simd: true, workers: 2 });
});

test("where workers are forbidden the page counts, and does other things meanwhile", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await page.goto("/dist/");
  await page.evaluate(async () => {
    await Zongheng.ready;
    window.turns = 0;
    setInterval(() => window.turns++);
  });
  const { answer, last, turns } = await page.evaluate(async () => {
    let last;
    const before = window.turns;
    const answer = await Zongheng.count({ n: 17, onProgress: (report) => (last = report) });
    return { answer, last, turns: window.turns - before };
  });
  expect(answer).toEqual(published(17));
  expect(last).toMatchObject({ simd: true, workers: 0 });
  expect(turns).toBeGreaterThan(5);
});

const DEATHS = {
  // A long count, so that the other worker cannot finish before this one has started.
  "one worker fails": [(place) => place === 0 && (self.postMessage = () => self.missing()), { workers: 1 }, 17],
  "one worker dies without a word": [(place) => place === 0 && (self.postMessage = () => self.close()), {}],
  "every worker fails midway": [
    () => {
      const replies = Array(3).fill(self.postMessage.bind(self));
      self.postMessage = (reply) => replies.pop()(reply);
    },
    { workers: 0 },
  ],
  "every worker dies without a word": [() => (self.postMessage = () => self.close()), { workers: 0 }],
};
for (const [death, [prelude, manner, n = 16]] of Object.entries(DEATHS)) {
  test(`nothing is lost when ${death}`, async ({ page }) => {
    await prepareWorkers(page, prelude);
    await page.goto("/dist/");
    await expectCount(page, { n, workers: 2 }, manner);
  });
}

test("progress only grows, and ends at the answer", async ({ page, app }) => {
  await app.open();
  const { answer, reports, last } = await count(page, { n: 17, workers: 1 });
  expect(reports[0].fraction).toBeLessThan(1);
  expect(reports[0].remainingMs).toBeGreaterThan(0);
  for (const [place, report] of reports.slice(1).entries()) {
    for (const key of ["fraction", "found", "effort"]) expect(report[key]).toBeGreaterThan(reports[place][key]);
  }
  expect(last).toMatchObject({ fraction: 1, found: answer.total, remainingMs: 0 });
});

test.describe(() => {
  test.use({ expectedErrors: /JSON/ });
  test("a mistake in onProgress is shown, and the count goes on", async ({ page, app }) => {
    await app.open();
    const mistake = page.waitForEvent("pageerror");
    expect(await page.evaluate(() => Zongheng.count({ n: 8, onProgress: () => JSON.parse("") }))).toEqual(published(8));
    expect((await mistake).name).toBe("SyntaxError");
  });
});

for (const workers of [0, 2]) {
  test(`a count on ${workers} workers stops when it is cancelled`, async ({ page, app }) => {
    await app.open();
    const outcome = await page.evaluate(async (workers) => {
      const controller = new AbortController();
      let reports = 0;
      const onProgress = () => ++reports && controller.abort();
      const { name, code } = await Zongheng.count({ n: 18, workers, signal: controller.signal, onProgress }).catch((error) => error);
      // Long enough for a count that had carried on to report again.
      const next = await Zongheng.count({ n: 16, workers: 0 });
      return { name, code, reports, next };
    }, workers);
    expect(outcome).toEqual({ name: "AbortError", code: "cancelled", reports: 1, next: published(16) });
    await expect.poll(() => page.workers()).toEqual([]);
  });
}

test("a count that cannot be made is refused with its cause", async ({ page, app }) => {
  await app.open();
  const refusal = (options) => page.evaluate((options) => Zongheng.count(options).catch(({ code, message }) => `${code}: ${message}`), options);
  for (const n of [19, 1e12]) expect(await refusal({ n })).toMatch(/^too-large: .*limit is 18 queens/);
  for (const n of [0, -1, 2.5, "many", undefined]) expect(await refusal({ n })).toMatch(/^bad-size: .*whole number/);
  for (const workers of [-1, 1.5, "all"]) expect(await refusal({ n: 8, workers })).toMatch(/^bad-value: .*“workers”/);
  expect(await refusal({ n: 8, onProgress: 1 })).toMatch(/^bad-value: .*“onProgress”/);
  expect(await refusal({ n: 19, lang: "zh-Hans" })).toMatch(/^too-large: \p{Script=Han}/u);
  expect(await refusal(undefined)).toMatch(/^bad-size/);
  await expectCount(page, { n: 8 }, { fraction: 1 });
});
