// Trunk runs this script after each build, to turn docs/ into the site `manual/` with mdBook. The
// Markdown is written to be read in the repository too, so what only a site can have is added here:
// the table of contents, the gallery's live examples, and the playground's form.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script; use scripts/build.");

/** The address that stands for the reader's own copy of the app in the docs' code. */
const SAMPLE_SITE = "https://your.site/zongheng/";

/** @param {string} page The path of a Markdown file under docs/. */
const readPage = (page) => readFileSync(join("docs", page), "utf8");
/** @param {string} page */
const languageOf = (page) => /^guide\/([\w-]+)\//.exec(page)?.[1] ?? "en";

const pages = readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".md"));

/**
 * Returns mdBook's table of contents. It follows the headings and the links of docs/README.md, with
 * a part for each language that a section links to. Pages that are not listed there come last.
 */
function summary() {
  const unlisted = new Set(pages.filter((page) => page !== "README.md"));
  /** @param {string} page */
  const entry = (page) => `- [${/^# (.*)/.exec(readPage(page))?.[1] ?? page}](${page})`;
  const parts = readPage("README.md").split(/^## /m).slice(1).flatMap((section) => {
    const links = [...section.matchAll(/\]\(([^)#]+\.md)/g)].map(([, page]) => page).filter((page) => unlisted.delete(page));
    return [...new Set(links.map(languageOf))].map((language) => {
      const heading = language === "en" ? section.split("\n")[0] : new Intl.DisplayNames(language, { type: "language" }).of(language);
      return [`# ${heading}`, ...links.filter((page) => languageOf(page) === language).map(entry)].join("\n");
    });
  });
  return ["[Contents](README.md)", ...parts, [...unlisted].map(entry).join("\n")].join("\n\n");
}

/**
 * Returns a page's Markdown as the site needs it.
 * @param {string} page
 */
function forSite(page) {
  const app = "../".repeat(page.split("/").length);
  const markdown = readPage(page)
    // The very code that a reader copies is also run, so the two cannot differ.
    .replace(/^```html example\n([^]*?)^```$/gm, (_, /** @type {string} */ code) => {
      const live = code.replaceAll(SAMPLE_SITE, app).replace(/\n+/g, "\n");
      return `<div class="example">\n${live}</div>\n\n\`\`\`html\n${code}\`\`\``;
    })
    .replace("<!-- playground -->", () => readFileSync("manual/playground.html", "utf8"))
    .replace("](../zongheng.d.ts)", "](zongheng.d.ts.txt)");
  const hasBoard = /<zongheng-board/.test(markdown.replace(/```[^]*?```|`.*?`/g, ""));
  return hasBoard ? `${markdown}\n<script src="${app}zongheng.js" defer></script>\n` : markdown;
}

const book = mkdtempSync(join(tmpdir(), "zongheng-manual-"));
const site = resolve(staging, "manual");
try {
  cpSync("manual", book, { recursive: true });
  cpSync("static/icon.svg", join(book, "theme/favicon.svg"));
  cpSync("docs", join(book, "src"), { recursive: true });
  // Many hosts send a .ts file as a video.
  cpSync("zongheng.d.ts", join(book, "src/zongheng.d.ts.txt"));
  // mdBook writes README.md as index.html, but does not change the links to it.
  for (const page of pages) writeFileSync(join(book, "src", page), forSite(page).replaceAll("README.md", "index.md"));
  writeFileSync(join(book, "src/SUMMARY.md"), summary());
  execFileSync("mdbook", ["build", book, "--dest-dir", site], { stdio: "inherit", env: { ...process.env, MDBOOK_LOG: "warn" } });
} finally {
  rmSync(book, { recursive: true });
}

cpSync("manual/search.js", join(site, "search.js"));
for (const page of pages) {
  const path = join(site, page.replace("README", "index").replace(/md$/, "html"));
  const html = readFileSync(path, "utf8")
    // mdBook gives a whole book one language, but fonts, screen readers and boards follow each page's.
    .replace('<html lang="en"', `<html lang="${languageOf(page)}"`)
    // mdBook would add our script last, by when a search in the address may already have run.
    .replace(/<script src="([./]*)searcher-/, (searcher, root) => `<script src="${root}search.js"></script>\n${searcher}`);
  writeFileSync(path, html);
}
