import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.mjs";

const cases = (file) => JSON.parse(readFileSync(`tests/data/${file}.json`, "utf8"));

test("a paste is previewed with its guesses, and queens can be transposed", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("view=play");
  await page.evaluate(() => navigator.clipboard.writeText("[1, 3, 0, 2]"));
  await app.press("Control+v");
  await expect(page.getByRole("dialog")).toContainText("count from 0");
  await app.button("Swap x and y").click();
  await app.button("Use this board").click();
  await app.expectBoard("4:1-3,2-1,3-4,4-2");
});

/** Selects part of a real page, and copies it with the keyboard. */
async function copyFromPage(page, html, select = () => page.keyboard.press("Control+a")) {
  await page.goto("host.html");
  await page.evaluate((html) => (document.body.innerHTML = html), `<style>td { width: 3em; height: 3em; text-align: center }</style>${html}`);
  await select();
  await page.keyboard.press("Control+c");
}

const table = (rows, wrap) => `<table>${rows.map((row) => `<tr>${[...row].map((cell) => `<td>${wrap(cell.trim())}</td>`).join("")}</tr>`).join("")}</table>`;
const WRAPPERS = { bare: (text) => text, p: (text) => `<p>${text}</p>`, div: (text) => `<div><b>${text}</b></div><div><br></div>` };

for (const [name, wrap] of Object.entries(WRAPPERS)) {
  test(`a table copied from a web page keeps its empty cells, with ${name} cells`, async ({ app, page }) => {
    for (const [link, rows, board] of [["topic=magic", [" 1 ", "3 7", " 9 "], "3:,1,,3,,7,,9"], ["topic=queens", [" ♛  ", "   ♛", "    ", "  ♛ "], "4:2-4,3-1,4-3"]]) {
      await copyFromPage(page, `<h1>Homework 3</h1>${table(rows, wrap)}`);
      await app.open(link);
      await app.press("Control+v");
      await app.button("Use this board").click();
      await app.expectBoard(board);
    }
  });
}

/** Each of these typesets the TeX on a page with the real library. */
const TYPESETTERS = {
  KaTeX: async (page) => {
    // The fonts are not served, and a copy does not depend on them.
    await page.addStyleTag({ content: readFileSync("node_modules/katex/dist/katex.css", "utf8").replace(/@font-face\s*{[^}]*}/g, "") });
    await page.addScriptTag({ path: "node_modules/katex/dist/katex.js" });
    await page.addScriptTag({ path: "node_modules/katex/dist/contrib/auto-render.js" });
    await page.evaluate(() => window.renderMathInElement(document.body));
  },
  "MathJax as HTML": (page) => typesetWithMathJax(page, "tex-chtml"),
  "MathJax as SVG": (page) => typesetWithMathJax(page, "tex-svg"),
};

async function typesetWithMathJax(page, bundle) {
  await page.route("**/*.woff", (route) => route.fulfill({ path: `node_modules/mathjax/es5/output/chtml/fonts/woff-v2/${route.request().url().split("/").pop()}` }));
  await page.addScriptTag({ path: `node_modules/mathjax/es5/${bundle}.js` });
  await page.evaluate(() => window.MathJax.startup.promise);
}

for (const [name, typeset] of Object.entries(TYPESETTERS)) {
  test(`formulas typeset by ${name} are read once, with the words round them`, async ({ app, page }) => {
    const inTable = (rows) => table(rows, (tex) => tex && `\\(${tex}\\)`);
    const matrix = String.raw`\[A = \begin{pmatrix} 12 & \frac23 & \\ & -1\frac12 & 2^4 \\ \mathbf{7} & & 0.5 \end{pmatrix}\]`;
    const ruled = String.raw`\[\begin{array}{|c|c|c|} \hline 8 & 1 & 6 \\ \hline 3 & & 7 \\ \hline 4 & 9 & \\ \hline \end{array}\]`;
    for (const [html, board, keys] of [
      [`<p>Use the numbers \\(2\\) to \\(10\\).</p>${inTable(["   ", " 6 ", "  9"])}`, "3:,,,,6g,,,,9g", "numbers=2,3,...,10"],
      [inTable([["18", "\\frac{2}{3}", ""], ["", "-1\\frac12", "2x+1"], ["", "", ""]]), "3:18g,2/3g,,,-3/2g", "letters=,,,,,2x+1"],
      [`<p>Finish this:</p>${matrix}<p>Good luck!</p>`, "3:12g,2/3g,,,-3/2g,16g,7g,,0.5g", "numbers=any"],
      [`<p>Finish this:</p>${ruled}<p>Good luck!</p>`, "3:8g,1g,6g,3g,,7g,4g,9g", "numbers=1,2,...,9"],
    ]) {
      await copyFromPage(page, html, async () => {
        await typeset(page);
        await page.keyboard.press("Control+a");
      });
      await app.open("topic=magic");
      await app.press("Control+v");
      await app.button("Use it as a task, locked").click();
      await app.expectBoard(board);
      expect((await app.state()).link).toContain(keys);
    }
  });
}

test("a matrix that is copied without its MathML is refused, and not read down its columns", async ({ app, page }) => {
  await copyFromPage(page, String.raw`\[\begin{matrix} 8 & 1 & 6 \\ 3 & 5 & 7 \\ 4 & 9 & 2 \end{matrix}\]`, async () => {
    await TYPESETTERS.KaTeX(page);
    await page.evaluate(() => getSelection().selectAllChildren(document.querySelector(".mtable")));
  });
  await app.open("topic=magic");
  await app.press("Control+v");
  await expect(page.getByRole("dialog")).toContainText("a typeset formula cannot be read");
});

test("a table selected by dragging from its first number to its last can be pasted into either box", async ({ app, page }) => {
  await copyFromPage(page, table([" 1 ", "3 7", " 9 "], WRAPPERS.bare), () => page.evaluate(() => {
    const cells = document.querySelectorAll("td");
    getSelection().setBaseAndExtent(cells[1].firstChild, 0, cells[7].firstChild, 1);
  }));
  for (const focusBox of [() => page.getByLabel("Number for the chosen cell").click(), () => app.menu("Paste or open a board…")]) {
    await app.open("topic=magic&board=4");
    await focusBox();
    await app.press("Control+v");
    await app.button("Use it as a task, locked").click();
    await app.expectBoard("3:,1g,,3g,,7g,,9g");
  }
});

test("homework pasted on Queens is offered as a square, with the numbers that solve it", async ({ app, page }) => {
  await copyFromPage(page, "<pre>4 . .\n. 6 .\n. 1 8</pre>");
  await app.open();
  await app.press("Control+v");
  await app.button("Read it as a magic square").click();
  await expect(page.getByRole("dialog")).toContainText("With 1 to 9 there is no solution");
  await app.button("Use it as a task, locked").click();
  await app.button("Finish it").click();
  await app.expectBoard("3:4g,11,3,5,6g,7,9,1g,8g");
});

test("a file that is not text is named, and typed text stays", async ({ app, page }) => {
  await app.open("topic=magic&view=play");
  await app.menu("Paste or open a board…");
  await page.getByLabel("The board as text").fill("8 1 6");
  const noise = Buffer.from(Array.from({ length: 3_000_000 }, (_, place) => (place * 37) % 256));
  for (const [name, mimeType, start, kind] of [
    ["photo.jpg", "image/jpeg", "ffd8ffe0", "is a picture"],
    ["marks.xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "504b0304", "is a spreadsheet"],
  ]) {
    await page.getByLabel("Open a file…").setInputFiles({ name, mimeType, buffer: Buffer.concat([Buffer.from(start, "hex"), noise]) });
    await expect(page.getByRole("dialog")).toContainText(kind);
  }
  await expect(page.getByLabel("The board as text")).toHaveValue("8 1 6");
});

test("the preview takes another encoding when the guess is wrong", async ({ app, page }) => {
  await app.open("topic=magic&view=play");
  await app.menu("Paste or open a board…");
  const buffer = Buffer.from("a2dc20a2e120a2da0aa2db20a2dd20a2df0aa2e020a2d920a2de", "hex");
  await page.getByLabel("Open a file…").setInputFiles({ name: "circled.txt", mimeType: "text/plain", buffer });
  await page.getByLabel("Encoding").selectOption("gb18030");
  await app.button("Use this board").click();
  await app.expectBoard("3:4,9,2,3,5,7,8,1,6");
});

test("a broken text names its line, and the board stays", async ({ app, page }) => {
  await app.open("topic=magic&board=3:8");
  await app.menu("Paste or open a board…");
  await page.getByLabel("The board as text").fill("4 9 2\n3 57\n8 1 6");
  await expect(page.getByRole("dialog")).toContainText("Line 2: row 2 has 2 cells where the others have 3.");
  await app.press("Escape");
  await app.expectBoard("3:8");
});

// 四 九 二 / 三 五 七 / 八 一 六
const NUMERALS = {
  GB18030: "cbc420bec520b6fe0ac8fd20cee520c6df0ab0cb20d2bb20c1f9",
  Big5: "a57c20a44520a4470aa45420a4ad20a4430aa44b20a44020a4bb",
  "UTF-16": Buffer.from("\ufeff洛书\r\n4\t9\t2\r\n3\t5\t7\r\n8\t1\t6\r\n", "utf16le").toString("hex"),
};

for (const [encoding, hex] of Object.entries(NUMERALS)) {
  test(`a file in ${encoding} opens`, async ({ app, page }) => {
    await app.open("view=play&topic=magic");
    await app.menu("Paste or open a board…");
    await page.getByLabel("Open a file…").setInputFiles({ name: "square.txt", mimeType: "text/plain", buffer: Buffer.from(hex, "hex") });
    await app.button("Use this board").click();
    await app.expectBoard("3:4,9,2,3,5,7,8,1,6");
  });
}

test("a dropped file opens", async ({ app, page }) => {
  await app.open("topic=magic");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["8,,\n,,7\n,,"], "task.csv"));
    return data;
  });
  await app.find(".board").dispatchEvent("drop", { dataTransfer });
  await app.button("Use it as a task, locked").click();
  await app.expectBoard("3:8g,,,,,7g");
});

test("Zongheng.check gives the verdicts and boards of the cases", async ({ app, page }) => {
  await app.open();
  const check = (topic, text) => page.evaluate((options) => Zongheng.check(options), { topic, text });
  for (const { name, ...wanted } of cases("squares").checks) {
    expect(await check("magic", JSON.stringify(wanted.rows)), name).toMatchObject(wanted);
  }
  for (const { id, topic, text, rows, queens } of cases("pastes").cases.filter((paste) => !paste.refuse && !paste.mayRefuse)) {
    expect(await check(topic, text), id).toMatchObject(rows ? { rows } : { queens });
  }
  expect(await check("queens", "1 2 0 0")).toMatchObject({ verdict: "conflict", conflicts: [[[1, 1], [2, 2]]] });
  await expect(check("magic", "1 2\n3")).rejects.toThrow("Line 2");
});

test("Zongheng.complete says what it assumed, and follows a link's topic and a given size", async ({ app, page }) => {
  await app.open();
  const complete = (options) => page.evaluate((options) => Zongheng.complete(options).catch((error) => error.code), options);
  const homework = await complete({ topic: "magic", text: "4 . .\n. 6 .\n. 1 8" });
  expect(homework).toMatchObject({ status: "none", assumed: { numbers: "1-9", otherNumbersWouldDo: true } });
  expect(homework.notes.join(" ")).toContain("other numbers can");
  expect(await complete({ topic: "magic", numbers: "1到9" })).toEqual({ status: "many", rows: expect.any(Array), notes: [] });
  expect(await complete({ text: "#topic=magic&board=3:8g,,,,,7g" })).toMatchObject({ rows: [[8, 1, 6], [3, 5, 7], [4, 9, 2]] });
  expect((await complete({ text: "(2,4)(4,5)", n: 8 })).ys).toHaveLength(8);
  expect(await complete({ topic: "magic", text: "8 . .\n. . 7\n. . .", n: 4 })).toBe("unreadable");
  expect(await complete({ topic: "magic", n: 3, numbers: [] })).toBe("unreadable");
  expect(await complete({ topic: "magic", numbers: "1,2,...,1000000000" })).toBe("too-large");
});

test("Zongheng.complete answers, refuses and cancels", async ({ app, page }) => {
  await app.open();
  const answers = await page.evaluate(() =>
    Promise.all(
      [
        { topic: "magic", text: "8 . .\n. . 7\n. . ." },
        { topic: "magic", numbers: [1, 2, 3, 4, 6, 8, 9, 10, 11] },
        { topic: "magic", text: "1/2 . .\n. . 2\n. . .", sum: 3 },
        { topic: "queens", text: "2 0 0 0" },
        { topic: "magic", text: "8 . .\n. . 7\n. . .", numbers: [1] },
        { topic: "magic", n: 3, signal: AbortSignal.abort() },
      ].map((options) => Zongheng.complete(options).catch((error) => error.code)),
    ),
  );
  expect(answers).toMatchObject([
    { status: "one", rows: [[8, 1, 6], [3, 5, 7], [4, 9, 2]] },
    { status: "none", rows: null },
    { status: "one", rows: [["1/2", 3, "-1/2"], [0, 1, 2], ["5/2", -1, "3/2"]] },
    { status: "one", ys: [2, 4, 1, 3] },
    "unreadable",
    "cancelled",
  ]);
});
