import { Board, expect, test } from "./support/app.mjs";

test("each element has its own state and language, and leaves the page alone", async ({ app, page }) => {
  await page.goto("two-boards.html");
  const second = new Board(page, page.locator("zongheng-board").last());
  const seen = await page.evaluate(async () => {
    await Zongheng.ready;
    const board = document.querySelector("zongheng-board");
    const events = [];
    addEventListener("zongheng-step", (event) => events.push(event.detail.step));
    board.seek(3);
    board.play();
    const { playing } = board.state;
    board.pause();
    return { events, playing, state: board.state };
  });
  expect(seen).toMatchObject({ events: [3], playing: true, state: { step: 3, steps: 25, playing: false, view: "watch" } });
  expect(seen.state.link).toMatch(/\/app\/index\.html#v=1&topic=magic&method=siamese&n=5&step=3$/);
  await expect(app.caption).toHaveText("2 的右上方是空格，所以 3 寫在那裡。");
  await expect(second.status).toContainText("Solved.");

  await app.press("ArrowRight");
  await app.expectState({ step: 3 });
  await expect(page).toHaveURL(/two-boards\.html$/);
  await expect(page).toHaveTitle("A lesson");
});

test("changing attributes updates the element", async ({ app, page }) => {
  await page.goto("two-boards.html");
  await expect(app.caption).toBeVisible();
  await app.element.evaluate((board) => {
    for (const [name, value] of Object.entries({ method: "lux", n: "10", step: "end" })) board.setAttribute(name, value);
  });
  await app.expectState({ method: "lux", n: 10, step: 106 });
});

test("Zongheng.construct answers, refuses, and stays usable", async ({ app, page }) => {
  await app.open();
  const answers = await page.evaluate(() =>
    [
      { topic: "magic", method: "lux", n: 5 },
      { topic: "magic", n: 5001 },
      { topic: "chess" },
      { n: 1.5 },
      { n: Symbol() },
      { topic: "queens", method: "double", n: 8 },
      { topic: "magic", method: "siamese", n: 3 },
    ].map((options) => {
      try {
        const { valid, ys, rows } = Zongheng.construct(options);
        return [valid, (ys ? [ys] : rows).map((row) => row.join("")).join("/")];
      } catch (error) {
        return error instanceof Error && error.code;
      }
    }),
  );
  expect(answers).toEqual(["wrong-size", "too-large", "bad-value", "bad-size", "bad-size", [false, "24681357"], [true, "816/357/492"]]);
});

test("a host's styles stay out, but its custom properties come in", async ({ app, page }) => {
  await page.goto("two-boards.html");
  await page.addStyleTag({ content: "* { color: red; letter-spacing: 9px; direction: rtl; } button { display: none; } :root { --zongheng-accent: #008000; --ink: red; }" });
  await expect(app.caption).toHaveCSS("color", "rgb(31, 35, 43)");
  await expect(app.caption).toHaveCSS("letter-spacing", "normal");
  await expect(app.caption).toHaveCSS("direction", "ltr");
  await expect(app.find(".play")).toHaveCSS("background-color", "rgb(0, 128, 0)");
  expect(await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length])).toEqual([1, 0]);
});

test("an element keeps its place when moved, and stores work only under a name", async ({ app, page }) => {
  await page.goto("two-boards.html");
  await app.find(".go-next").click();
  await app.element.evaluate((board) => document.body.prepend(board));
  await app.find(".go-next").click();
  await app.element.evaluate(async (board) => {
    board.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.prepend(board);
  });
  await app.find(".go-next").click();
  await app.expectState({ step: 3 });

  for (const [attribute, stored] of [["", []], ['storage="week-1"', ["zongheng:week-1:queens"]]]) {
    await page.evaluate((html) => (document.body.innerHTML = html), `<zongheng-board view="play" ${attribute}></zongheng-board>`);
    await app.cell(1, 1).click();
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(stored);
  }
});

test("a hundred mounts and removals leave no timers, workers, nodes or memory behind", async ({ page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      const result = await instantiate(...parts);
      window.memory = result.exports.memory;
      return result;
    };
    const [set, clear] = [setTimeout, clearTimeout];
    window.pause = () => new Promise((resolve) => set(resolve));
    window.timers = new Set();
    window.setTimeout = (call, delay) => {
      const id = set(() => (window.timers.delete(id), call()), delay);
      return window.timers.add(id), id;
    };
    window.clearTimeout = (id) => (window.timers.delete(id), clear(id));
  });
  await page.goto("host.html");
  await page.addScriptTag({ url: "app/zongheng.js" });
  const devtools = await page.context().newCDPSession(page);
  const churn = async (count) => {
    await page.evaluate(async (count) => {
      await Zongheng.ready;
      for (let round = 0; round < count; round++) {
        document.body.innerHTML = round % 10 ? '<zongheng-board method="lux" n="10" step="90" autoplay></zongheng-board>' : '<zongheng-board topic="magic" board="20:1g,2g,3g,4g,5g,6g,7g,8g"></zongheng-board>';
        const board = document.body.firstChild;
        while (!board.shadowRoot.querySelector(".transport")) await window.pause();
        board.shadowRoot.querySelector(".transport .primary")?.click();
      }
      document.body.replaceChildren();
    }, count);
    for (let round = 0; round < 3; round++) {
      await page.evaluate(() => window.pause());
      await devtools.send("HeapProfiler.collectGarbage");
    }
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners, bytes: await page.evaluate(() => window.memory.buffer.byteLength) };
  };
  const before = await churn(10);
  const after = await churn(100);
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.evaluate(() => window.timers.size)).toBe(0);
  expect(after.nodes).toBeLessThan(before.nodes + 100);
  expect(after.jsEventListeners).toBeLessThan(before.jsEventListeners + 20);
  expect(after.bytes).toBeLessThan(before.bytes + 500_000);
});
