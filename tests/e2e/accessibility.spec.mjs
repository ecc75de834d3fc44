import axe from "axe-core";
import { expect, test } from "./support/app.mjs";

/** A link, and the buttons to press after opening it. */
const SCENES = {
  replays: [
    ["method=double&n=8&step=5&speed=x"],
    ["method=lux&n=6&step=20", "Settings"],
    ["method=strachey&n=6&step=39&beside=lux", "Present"],
    ["method=backtrack&n=6&step=20"],
    ["view=try&method=siamese&step=3"],
  ],
  play: [
    ["board=8:2-4g,4-5g,1-3"],
    ["topic=magic&board=3:8g,1&path=1&heat=1", "Tools"],
    ["topic=magic&board=3:8g,1", "New puzzle…"],
    ["topic=magic&board=3:8g,1&made=here", "Tools", "Set the task…"],
    ["topic=magic&board=3:8g,1&made=here", "Tools", "Add or multiply…"],
    ["topic=magic&board=3:8g,1", "Tools", "Paste or open a board…"],
  ],
  problems: [
    ["method=spokes&step=4"],
    ["method=triangle&n=9&view=why&step=end"],
    ["figure=wheel-7&board=7:4g,1&letters=,,x&ask=x"],
    ["figure=wheel-7", "Tools", "Change the figure", "Lines"],
    ["menu=puzzles&topic=figure", "Draw your own"],
    ["board=6&blocked=1-2&ask=ways&made=here", "Tools", "Set the task…"],
  ],
  activities: [
    ...["lo-shu", "lo-shu&activity-page=4", "queens&activity-page=9", ...[14, 15, 16, 17, 18].map((page) => `queens&activity-page=${page}`)].map((page) => [`activity=${page}`]),
    ["activity=lo-shu", "Settings", "How to use it"],
    ["", "For teachers"],
    ["teacher=plan.lesson-coordinates"],
    ["board=4:1-2g", "Settings", "Add to an activity"],
    ["board=4:1-2g", "Settings", "Add to an activity", "New activity", "Give it out"],
    ["", "For teachers", "Collect results"],
  ],
  sharing: [
    ...["Link", "Embed", "QR code", "Save", "Slides", "Print"].map((tab) => ["method=lux", "Share", tab]),
    ["method=lux", "Settings", "How to use it"],
    ["method=yang-hui&print=strip"],
  ],
  menus: [[""], ["menu=learn"], ["menu=methods"], ["menu=puzzles&topic=magic"], ["level=1", "Hint"], ["topic=magic&level=14"], ["level=5", "Settings", "Finish it"]],
  why: [
    ["view=why&method=mirror&n=14&step=3"],
    ["lesson=sweep&method=double&n=8"],
    ["lesson=diagonals"],
    ["view=why&method=siamese"],
    ["view=why&method=strachey&step=2"],
    ["topic=magic&lesson=every-order"],
  ],
  research: [
    ["rule=y=3x&n=7&step=4"],
    ["rule=y=3x%2B(&n=7"],
    ["rule=y=3x&n=7&step=end", "Save or copy for a report"],
    ["lesson=conjecture&rule=y=3x&choices=fold:6;leaves:1"],
    ["lesson=cover&rule=y=3x&rules=y=2x"],
    ["view=why&rule=y=3x&n=8&step=2&choices=blanks:1"],
    ["rule=y=3x&print=report"],
    ["topic=magic&method=walk&step=7"],
  ],
  explore: [
    ["view=explore&n=6"],
    ["lesson=filter&n=6&choices=queens:1"],
    ["lesson=count"],
    ["lesson=huge&n=1000"],
    ["topic=magic&lesson=gallery&n=4&choices=cell:1;property:1;givens:1,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0"],
    ["topic=magic&lesson=exchange"],
  ],
};
const LOOKS = [["light", "en"], ["dark", "zh-Hans"], ["contrast", "zh-Hant"]];
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** Names that stay as they are in Chinese. */
const LATIN = /English|GIF|PowerPoint|SCORM|iPad|iPhone|Safari|Chromebook|Android|LUX|SVG|PNG|CSV|LaTeX|Letter|Excel|Word|Markdown|Python|MATLAB|FEN|speed|mod|https?/g;

/** All that is shown or read out, apart from links and code to copy. */
function wordsOf(board) {
  const nodes = [...board.shadowRoot.querySelectorAll(".app, .app *")].filter((node) => node.localName !== "textarea");
  const own = (node) => [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE).map((child) => child.data);
  return nodes.flatMap((node) => [...own(node), ...["aria-label", "title", "placeholder", "label"].map((name) => node.getAttribute(name))]).join(" ");
}

for (const [group, scenes] of Object.entries(SCENES)) {
  test(`axe finds nothing in ${group}, in any theme or language, and the Chinese has no English`, async ({ app, page }) => {
    test.slow();
    for (const [link, ...buttons] of scenes) {
      await app.open(link);
      for (const name of buttons) await app.button(name).click();
      await page.evaluate(axe.source);
      for (const [theme, lang] of LOOKS) {
        // The first look is the default, and setting it would close a notice.
        if (lang !== "en") await app.element.evaluate((board, keys) => keys.forEach((key) => board.setAttribute(...key)), [["theme", theme], ["lang", lang]]);
        await expect(app.find(`.app.${theme}[lang=${lang}]`).first()).toBeVisible();
        // A dialog makes the rest inert, which axe does not notice inside a shadow root.
        const { violations } = await app.element.evaluate(
          (board, runOnly) => window.axe.run(board.shadowRoot.querySelector("dialog:modal") ?? document, { runOnly, resultTypes: ["violations"] }),
          RULES,
        );
        expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`), `${link} ${buttons} ${theme}`).toEqual([]);
        if (lang !== "en") expect.soft((await app.element.evaluate(wordsOf)).replace(LATIN, "").match(/[A-Za-z]{3,}/g), `${link} ${lang}`).toBeNull();
      }
    }
  });
}

/** The fewest stops that Tab must make, a link, and the buttons to press after opening it. */
const TAB_ROUNDS = [
  [13, "method=double&n=8&step=5"],
  [13, "topic=magic&board=3:8g,1"],
  [13, "view=explore&n=6"],
  [13, "rule=y=3x&n=7&step=4"],
  [13, "figure=wheel-7&board=7:4g,1"],
  [8, "activity=lo-shu&activity-page=10"],
  [3, "", "For teachers"],
  [3, "method=siamese", "Share", "Slides"],
];

test("Tab shows where the focus is at every stop", async ({ app, page }) => {
  for (const [fewest, link, ...buttons] of TAB_ROUNDS) {
    await app.open(link);
    for (const name of buttons) await app.button(name).click();
    const stops = [];
    for (;;) {
      await app.press("Tab");
      const stop = await app.element.evaluate(({ shadowRoot: { activeElement: focused } }) => {
        // The board shows a cursor, and the scrubber fills its knob.
        const sign = focused?.matches(".cells, [type=range]") ? focused.nextElementSibling : null;
        return focused && { html: focused.outerHTML.slice(0, 80), isShown: sign ? getComputedStyle(sign).display !== "none" : getComputedStyle(focused).outlineStyle !== "none" };
      });
      if (!stop) break;
      stops.push(stop);
    }
    expect(stops.length, page.url()).toBeGreaterThanOrEqual(fewest);
    expect(stops.filter(({ isShown }) => !isShown), page.url()).toEqual([]);
  }
});

/** Buttons to press in turn. The first opens a dialog, and most of the others remove themselves. */
const DIALOG_WALKS = [
  ["", "For teachers", "Worksheets…"],
  ["menu=puzzles", "Worksheets…"],
  ["", "For teachers", "New activity", "Add a page of words", "Add a page of words", "Move down", "Remove this page", "Undo the removal"],
  ["topic=queens&teacher=home", "New activity", "Add the board on screen", "Give it out", "Back to editing", "All activities", "Delete this activity", "Collect results"],
  ["method=siamese&n=21", "Share", "Slides", "Save as an animated GIF", "Cancel"],
];

test("a dialog keeps the focus when the control that had it goes", async ({ app }) => {
  for (const [link, ...buttons] of DIALOG_WALKS) {
    await app.open(link);
    for (const name of buttons) {
      await app.button(name).first().press("Enter");
      await expect.soft(app.find("dialog:focus, dialog :focus"), `After “${name}”`).toHaveCount(1, { timeout: 3000 });
    }
  }
});

test("a dialog that asks for text opens with the focus in its box", async ({ app }) => {
  await app.open("board=4");
  await app.menu("Paste or open a board…");
  await expect(app.find(".board-text")).toBeFocused();
});

test("at 200% zoom nothing scrolls sideways, and every control can be reached", async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const link of ["method=lux&step=20", "topic=magic&board=3:8g,1", "lesson=sweep&method=double", "topic=magic&lesson=walk", "lesson=count"]) {
    await app.open(link);
    expect(await app.element.evaluate(({ shadowRoot }) => [...shadowRoot.querySelectorAll(".app, .header, .main, .transport")].filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className)), link).toEqual([]);
    for (const control of await app.find("button:visible:not(.skip, .tiles *, .tray *, [aria-disabled]), select").all()) await control.click({ trial: true });
  }
});

test("with forced colours the board takes the system's ink, and what is chosen stands out", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await app.open("method=siamese&step=7&theme=light");
  const colour = (locator, property) => locator.first().evaluate((node, name) => getComputedStyle(node)[name], property);
  expect(await colour(app.find(".piece text"), "fill")).toBe(await colour(app.caption, "color"));
  expect(await colour(app.button("Watch"), "backgroundColor")).not.toBe(await colour(app.button("Explore"), "backgroundColor"));
  expect(await colour(app.find("[aria-current]"), "color")).not.toBe(await colour(app.find(".rules li"), "color"));
});

test("a Chinese input method types into cells", async ({ app, page }) => {
  const ime = await page.context().newCDPSession(page);
  await app.open("topic=magic&board=4&lang=zh-Hans");
  await app.cell(1, 1).click();
  // The key goes to the input method, which composes, and then commits full-width digits.
  await ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Process", windowsVirtualKeyCode: 229 });
  await ime.send("Input.imeSetComposition", { text: "１", selectionStart: 1, selectionEnd: 1 });
  await ime.send("Input.imeSetComposition", { text: "１６", selectionStart: 2, selectionEnd: 2 });
  await ime.send("Input.insertText", { text: "１６" });
  await app.press("Enter");
  await ime.send("Input.insertText", { text: "３" });
  await app.expectBoard("4:16,3");
});
