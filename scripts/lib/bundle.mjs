// Trunk's post-build hook: joins wasm-bindgen's glue and static/element into one classic script,
// and that with the page and the module into one file. It also wraps the module in a script.

import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { transformSync } from "esbuild";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script; use scripts/build.");

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** The messages that are needed before the module runs, and the tags that lead to each language. */
function loaderText() {
  const files = readdirSync("static/locales").map((file) => ({
    language: basename(file, ".ftl"),
    messages: new FluentResource(read("static/locales", file)).body,
  }));
  /** @type {Record<string, Record<string, unknown>>} */
  const sentences = {};
  /** @type {[string, string][]} */
  const languages = [];
  for (const { language, messages } of files) {
    sentences[language] = {};
    for (const { id, value } of messages) {
      if (id.startsWith("loader-")) sentences[language][id.slice("loader-".length)] = value;
      if (id === "language-tags") for (const tag of String(value).split(" ")) languages.push([tag, language]);
    }
  }
  // The longest match wins.
  return { sentences, languages: languages.sort(([one], [other]) => other.length - one.length) };
}

/** An element must name its attributes when it is defined, which is before the module runs. */
const keys = read("static/keys.txt").trim().split("\n");

/**
 * wasm-bindgen has no way to be told of a trap, so the loader stands between it and the module.
 * @param {string} glue
 */
function withWrappedExports(glue) {
  const wrapped = glue.replace("wasm = instance.exports;", "wasm = wrap(instance.exports);");
  if (wrapped === glue) throw new Error("wasm-bindgen's glue no longer takes the exports as it did");
  return `function createCore(wrap = (exports) => exports) {\n${wrapped}\nreturn wasm_bindgen;\n}`;
}

const wasm = join(staging, "zongheng.wasm");
renameSync(join(staging, "zongheng_bg.wasm"), wasm);
const glue = withWrappedExports(read(staging, "zongheng.js"));
const hashOfModule = () => createHash("sha256").update(readFileSync(wasm));
// File names are stable, so this goes in each address to keep cached files of two builds apart.
const id = hashOfModule().digest("hex").slice(0, 12);
// The module's label: an empty custom section with that name, at its very end.
appendFileSync(wasm, Buffer.from([0, id.length + 1, id.length, ...Buffer.from(id)]));
const wasmBase64 = readFileSync(wasm, "base64");

/**
 * @param {object} source Where the script finds its module.
 * @returns {string}
 */
function script(source) {
  const code = [
    `const BUILD = ${JSON.stringify({ id, keys })};`,
    `const LOADER = ${JSON.stringify({ ...source, ...loaderText() })};`,
    glue,
    read("static/element/worker.js"),
    'if (typeof document === "undefined") return serveJobs(createCore, BUILD.id);',
    ...["failures", "download", "loader", "panel", "element", "frame", "api"].map((name) => read("static/element", `${name}.js`)),
  ].join("\n");
  return transformSync(`(() => {\n"use strict";\n${code}})();`, {
    minify: true,
    format: "iife",
    // Browsers too old for the app must still be able to read the script that tells them so.
    target: "es2018",
    // So that the script reads the same whatever encoding a host's page declares.
    charset: "ascii",
  }).code;
}

// With its loader turned off, Trunk leaves its own instruction in the page.
const page = read(staging, "index.html").replace(/ *<link data-trunk.*\n/g, "");
const singleFile = page
  // The script by which `trunk serve` reloads the page.
  .replace(/<script>.*<\/script>/s, "")
  .replace(/<link rel="stylesheet".*/, () => `<style>${read("static/styles/page.css")}</style>`)
  .replace(/<link rel="icon".*/, () => `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("static/icon.svg"))}" />`)
  .replace(/ *<script src.*\n/, "")
  .replace("</zongheng-board>", (end) => `${end}\n<script>${script({ wasmBase64 })}</script>`);

writeFileSync(join(staging, "zongheng.js"), script({ integrity: `sha256-${hashOfModule().digest("base64")}` }));
writeFileSync(join(staging, "zongheng-wasm.js"), `Object.assign(document.currentScript, ${JSON.stringify({ build: id, wasmBase64 })});\n`);
const withPreload = page.replace("</head>", `  <link rel="preload" href="zongheng.wasm?${id}" as="fetch" />\n  </head>`);
writeFileSync(join(staging, "index.html"), withPreload.replace('src="zongheng.js"', `src="zongheng.js?${id}"`));
writeFileSync(join(staging, "zongheng.html"), singleFile);
