// Real PDFs of printouts, read back to see that all their text is on the paper and that none overlaps.

import { readdirSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { getDocumentProxy } from "unpdf";
import { expect, test } from "./support/app.mjs";

/** In points. */
const PAPER_WIDTHS = { a4: 595, letter: 612 };
/** The stylesheet asks for 14 mm, which is 39.7 points. */
const LEAST_MARGIN = 35;

/** The width of each sheet and the box of each piece of text on it, with the origin at the bottom left. */
async function sheetsOf(page) {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ preferCSSPageSize: true })));
  const sheet = async (_, index) => {
    const own = await pdf.getPage(index + 1);
    const items = (await own.getTextContent()).items.filter(({ str }) => str.trim());
    // A line's letters rise to about 0.7 of its font size.
    const texts = items.map(({ str, transform: [, , , , left, bottom], width, height }) => ({ str, size: height, left, bottom, right: left + width, top: bottom + 0.7 * height }));
    return { width: own.view[2], height: own.view[3], texts };
  };
  return Promise.all(Array.from({ length: pdf.numPages }, sheet));
}

/** Two Chinese punctuation marks in a row are set half an em into each other, which is no overlap of ink. */
function overlap(one, other) {
  const [across, down] = [Math.min(one.right, other.right) - Math.max(one.left, other.left), Math.min(one.top, other.top) - Math.max(one.bottom, other.bottom)];
  return across > 0.6 * Math.min(one.size, other.size) && down > 1;
}

const bare = (text) => text.normalize("NFKC").replace(/\s/g, "");

/** Opens a printout, checks its PDF, and returns the sheets. */
async function expectCleanPrint(app, link, paper) {
  await app.open(`${link}&paper=${paper}`);
  await expect(app.find(".paper").first()).toBeVisible({ timeout: 60_000 });
  // A board's own labels may lie on its numbers by design, so each board is tested as a solid block of text.
  await app.find(".figure").evaluateAll((figures) => {
    for (const figure of figures) {
      const { x, y, width, height } = figure.viewBox.baseVal;
      const row = (_, index) => `<text x="${x + width / 2}" y="${y + ((index + 0.5) * height) / 12}" font-size="${height / 13}">${"#".repeat(Math.ceil((16 * width) / height))}</text>`;
      figure.innerHTML = Array.from({ length: 12 }, row).join("");
    }
  });
  const sheets = await sheetsOf(app.page);
  sheets.forEach(({ width, height, texts }, index) => {
    const where = `sheet ${index + 1} of ${link.slice(0, 60)}`;
    expect(Math.abs(width - PAPER_WIDTHS[paper]), where).toBeLessThan(2);
    expect(texts.length, where).toBeGreaterThan(0);
    const pairs = texts.flatMap((one, place) => texts.slice(0, place).filter((other) => overlap(one, other)).map((other) => [one.str, other.str]));
    expect(pairs, where).toEqual([]);
    expect(texts.filter(({ left, right, bottom, top }) => Math.min(left, bottom, width - right, height - top) < LEAST_MARGIN), where).toEqual([]);
  });
  return sheets;
}

const activityLink = (pages) => `print=activity&activity=1${deflateSync(JSON.stringify({ zongheng: "activity", v: 1, title: "Week 3", pages })).toString("base64url")}`;

for (const paper of Object.keys(PAPER_WIDTHS)) {
  for (const id of readdirSync("static/activities").map((file) => file.replace(".json", ""))) {
    test(`the activity ${id} prints on ${paper} with no overlap`, async ({ app }) => {
      for (const lang of ["en", "zh-Hans"]) await expectCleanPrint(app, `activity=${id}&print=activity&lang=${lang}`, paper);
    });
  }

  test(`a teacher's pages of any length print whole on ${paper}`, async ({ app }) => {
    const words = (length) => "Find the sum of each row. ".repeat(80).slice(0, length - 4);
    const texts = [...Array(7).fill(words(200)), words(390), words(390), words(2000), "题".repeat(1990), "x".repeat(1990), "a\n".repeat(150)];
    const choices = ["The corners", "The middles of the sides", "All of them but the centre", "None of them at all"];
    const pages = texts.map((text, index) => ({ text: `${text}[${index}]`, link: "method=siamese&n=5&step=end", question: { answer: "1", choices } }));
    const sheets = await expectCleanPrint(app, activityLink(pages), paper);
    const printed = bare(sheets.flatMap(({ texts }) => texts.map(({ str }) => str)).join(""));
    expect(pages.filter(({ text }) => !printed.includes(bare(text))).map(({ text }) => text.slice(-10))).toEqual([]);

    // Each tick box is on the line on which its choice begins.
    const afterBoxes = sheets.flatMap(({ texts }) =>
      texts.flatMap((box, index) => (box.str.trim().endsWith("☐") ? [Math.abs(texts[index + 1].bottom - box.bottom) < 2] : box.str.includes("☐") ? [true] : [])),
    );
    expect(afterBoxes).toEqual(Array(pages.length * choices.length).fill(true));
  });

  test(`strips and wordy worksheets print on ${paper} with no overlap`, async ({ app }) => {
    expect(await expectCleanPrint(app, "method=strachey&beside=lux&n=6&print=strip", paper)).toHaveLength(2);
    const numbers = (count) => Array.from({ length: count }, (_, index) => 1000 + index * index).join(",");
    const puzzles = [4, 4, 5, 5, 6, 6, 12].map((n, index) => `${n}~numbers=${numbers(n * n + index)}~solutions=none`).join(";");
    await expectCleanPrint(app, `topic=magic&print=worksheet&title=${"题".repeat(200)}&puzzles=${puzzles}`, paper);
  });
}

for (const id of readdirSync("static/activities").filter((file) => file.startsWith("lesson-")).map((file) => file.replace(".json", ""))) {
  test(`the plan ${id} prints on two sheets at most, and its handout with no overlap`, async ({ app }) => {
    for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
      await app.open(`activity=${id}&print=plan&paper=a4&lang=${lang}`);
      await expect(app.find(".timetable")).toBeVisible();
      expect((await sheetsOf(app.page)).length, lang).toBeLessThanOrEqual(2);
    }
    await expectCleanPrint(app, `activity=${id}-handout&print=activity`, "a4");
  });
}
