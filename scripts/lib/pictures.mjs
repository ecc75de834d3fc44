// Takes the manual's pictures of a built app, in each language, and the README's picture and animation.
// The only argument is the folder of the build. Chinese needs a CJK font, such as Noto Sans CJK.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { chromium } from "@playwright/test";

const APP = pathToFileURL(join(process.argv[2], "zongheng.html")).href;
const LOCALES = "static/locales";
// A narrower window would hide Present and Share in the menu, so the manual's pictures are scaled down instead.
const VIEWPORT = { width: 1280, height: 720 };
const MANUAL_SCALE = 0.75;
/** The step at which the line y = 2x first fails on 8 × 8. */
const FAILING_LINE = "method=double&n=8&step=5";

/** A Visitor is one person who has the app open in one language, with storage of their own. */
class Visitor {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} language
   */
  constructor(page, language) {
    this.page = page;
    this.language = language;
    this.messages = new FluentBundle(language, { useIsolating: false });
    for (const file of readdirSync(join(LOCALES, language))) {
      this.messages.addResource(new FluentResource(readFileSync(join(LOCALES, language, file), "utf8")));
    }
  }

  /**
   * Returns the text of one of the app's messages, so that a scene works in every language.
   * @param {string} id
   * @param {Record<string, string | number>} [values] The values of the message's variables.
   */
  text(id, values) {
    const pattern = this.messages.getMessage(id)?.value;
    if (!pattern) throw new Error(`The app has no message "${id}" in ${this.language}.`);
    return this.messages.formatPattern(pattern, values);
  }

  /** @param {string} [keys] The keys of a link. Without them, the home page opens. */
  async open(keys) {
    await this.page.goto(keys ? `${APP}#${keys}` : APP);
    await this.page.locator(".app[style]").waitFor();
  }

  /** @param {...string} ids The messages that name the buttons to press, in order. */
  async press(...ids) {
    for (const id of ids) await this.page.getByRole("button", { name: this.text(id), exact: true }).first().click();
  }

  /** @param {string} id The message that labels a field. */
  field(id) {
    return this.page.getByLabel(this.text(id), { exact: true });
  }
}

/**
 * Does the first three pages of the course "lo-shu", and returns the link to hand in.
 * @param {Visitor} pupil
 * @param {number} number The pupil's number in the class, which stands in for a name.
 * @param {string} [help] The message that names a button for help on the third page.
 */
async function doHomework(pupil, number, help) {
  await pupil.open("activity=lo-shu");
  for (const answer of ["9", "15"]) {
    await pupil.page.locator(".page-panel input").fill(answer);
    await pupil.press("answer-check", "page-go-on");
  }
  if (help) await pupil.press(help);
  if (help !== "finish") {
    await pupil.page.locator("#cell_1_1").click();
    await pupil.page.getByRole("button", { name: "5", exact: true }).click();
  }
  await pupil.page.locator(".page-outcome").waitFor();
  await pupil.press("menu", "hand-in");
  await pupil.field("hand-in-name").fill(`0${number}`);
  return pupil.field("hand-in-link").inputValue();
}

/**
 * Each scene brings the app to what one picture shows, and is named after the picture's file.
 * @type {Record<string, (visitor: Visitor, newVisitor: () => Promise<Visitor>) => Promise<void>>}
 */
const SCENES = {
  watch: (visitor) => visitor.open(FAILING_LINE),
  async play(visitor) {
    await visitor.open("topic=magic&board=3:2g,7g,,,5g,1g,4g&numbers=1-9");
    await visitor.press("hint");
    await visitor.page.getByRole("button", { name: visitor.text("do-it") }).waitFor();
  },
  async rule(visitor) {
    await visitor.open("view=why&lesson=sweep&rule=y=3x&n=7&choices=fold:6");
    await visitor.page.locator(".results .tiles").waitFor();
  },
  async task(visitor) {
    await visitor.open("topic=magic&view=play&n=3");
    for (const [cell, entry] of Object.entries({ "0_1": "7", "0_2": "9", "1_0": "6", "2_0": "x" })) {
      await visitor.page.locator(`#cell_${cell}`).click();
      await visitor.page.keyboard.type(entry);
    }
    await visitor.page.keyboard.press("Enter");
    await visitor.press("set-task");
    await visitor.page.getByLabel(visitor.text("ask")).selectOption("value");
    await visitor.field("ask-expression").fill("x");
  },
  async editor(visitor) {
    await visitor.open("teacher=plan.lesson-lo-shu");
    await visitor.press("plan-change");
    await visitor.field("activity-title").waitFor();
  },
  async results(teacher, newVisitor) {
    const links = [];
    for (const [index, help] of [undefined, "hint", "finish"].entries()) {
      links.push(await doHomework(await newVisitor(), index + 1, help));
    }
    await teacher.open();
    await teacher.press("for-teachers", "studio-results");
    await teacher.page.locator(".results-text").fill(links.join("\n"));
    await teacher.press("results-add");
    await teacher.page.locator(".marks-table tbody tr").nth(links.length - 1).scrollIntoViewIfNeeded();
  },
};

/**
 * Saves the Siamese walk of order 3 as a GIF, as a teacher would.
 * @param {Visitor} visitor
 */
async function saveAnimation(visitor) {
  await visitor.open("method=siamese&n=3");
  await visitor.press("share", "tab-slides");
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("save-gif")]);
  await download.saveAs("docs/siamese.gif");
}

const browser = await chromium.launch({ executablePath: process.env.CHROME });

/** @param {string} language */
async function visit(language, deviceScaleFactor = MANUAL_SCALE) {
  const page = await browser.newPage({ locale: language, viewport: VIEWPORT, deviceScaleFactor, reducedMotion: "reduce" });
  return new Visitor(page, language);
}

try {
  for (const language of readdirSync(LOCALES)) {
    for (const [name, scene] of Object.entries(SCENES)) {
      const visitor = await visit(language);
      await scene(visitor, () => visit(language));
      // The pointer would otherwise highlight the last button that it pressed.
      await visitor.page.mouse.move(0, 0);
      await visitor.page.screenshot({ path: `docs/pictures/${language}/${name}.png`, animations: "disabled" });
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  }
  const reader = await visit("en", 1);
  await reader.open(FAILING_LINE);
  await reader.page.screenshot({ path: "docs/screenshot.png", animations: "disabled" });
  await saveAnimation(await visit("en"));
} finally {
  await browser.close();
}
