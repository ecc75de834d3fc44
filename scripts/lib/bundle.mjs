// Trunk's post-build hook: joins wasm-bindgen's glue and static/element into one classic script.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script; use scripts/build.");

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** The `loader-…` messages of each language, which are needed before the module runs. */
function loaderSentences() {
  return Object.fromEntries(
    readdirSync("static/locales").map((file) => {
      const found = [...read("static/locales", file).matchAll(/^loader-(\w+) = (.*)$/gm)];
      return [basename(file, ".ftl"), Object.fromEntries(found.map(([, id, text]) => [id, text]))];
    }),
  );
}

/** An element must name its attributes when it is defined, which is before the module runs. */
function keys() {
  const list = /const KEYS: .*? = \[(.*?)\];/s.exec(read("src/state/keys.rs"));
  if (!list) throw new Error("KEYS was not found in src/state/keys.rs");
  return list[1].match(/\w+/g);
}

const wasm = join(staging, "zongheng.wasm");
renameSync(join(staging, "zongheng_bg.wasm"), wasm);
// The name is stable, so the digest keeps a cached module from meeting a newer script.
const digest = createHash("sha256").update(readFileSync(wasm)).digest("hex").slice(0, 12);
const build = { wasmFile: `zongheng.wasm?${digest}`, keys: keys(), sentences: loaderSentences() };

// Escaped, so that the script reads the same whatever encoding a host's page declares.
const buildJson = JSON.stringify(build).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

writeFileSync(
  join(staging, "zongheng.js"),
  [
    '(() => {\n"use strict";',
    `const BUILD = ${buildJson};`,
    `function createCore() {\n${read(staging, "zongheng.js")}\nreturn wasm_bindgen;\n}`,
    read("static/element/worker.js"),
    'if (typeof document === "undefined") return serveJobs(createCore);',
    ...["loader.js", "element.js", "api.js"].map((file) => read("static/element", file)),
    "})();\n",
  ]
    .join("\n")
    // Comments and indents are a third of the script's download.
    .replace(/^\s*(\/\*\*[^]*?\*\/|\/\/.*)\n/gm, "")
    .replace(/^\s+/gm, ""),
);

// With its loader turned off, Trunk leaves its own instruction in the page.
writeFileSync(join(staging, "index.html"), read(staging, "index.html").replace(/ *<link data-trunk.*\n/g, ""));
