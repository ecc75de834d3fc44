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
  expect(answers).toEqual([
    { status: "one", rows: [[8, 1, 6], [3, 5, 7], [4, 9, 2]] },
    { status: "none", rows: null },
    { status: "one", rows: [["1/2", 3, "-1/2"], [0, 1, 2], ["5/2", -1, "3/2"]] },
    { status: "one", ys: [2, 4, 1, 3] },
    "unreadable",
    "cancelled",
  ]);
});
