// Makes wasm-bindgen's output as small as a download can be. docs/performance.md has the figures.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

/**
 * Each import's name ends in a hash, which does not compress, and stands in both files.
 * The new names keep their length, so that nothing in the module moves.
 * @param {Buffer} module
 * @param {string} glue
 */
function renameImports(module, glue) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(module)));
  const names = new Map(imports.map(({ name }, place) => [name, `$${place.toString(36)}`.padStart(name.length, "_")]));
  /** @param {string} text */
  const rename = (text) => text.replace(/__wbg_\w+?_[0-9a-f]{16}/g, (name) => names.get(name) ?? name);
  return { module: Buffer.from(rename(module.toString("latin1")), "latin1"), glue: rename(glue) };
}

/**
 * Builds the crate in packed/ round a module.
 * @param {string} path
 */
function compress(path) {
  const command = "build --package zongheng-packed --profile packed --target wasm32-unknown-unknown --offline --quiet";
  const messages = execFileSync("cargo", [...command.split(" "), "--message-format", "json-render-diagnostics"], {
    env: { ...process.env, ZONGHENG_MODULE: resolve(path) },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
  const built = messages.trim().split("\n").flatMap((line) => JSON.parse(line).filenames ?? []);
  return readFileSync(built.find((file) => file.endsWith(".wasm")));
}

/**
 * Packs the module in place, and returns the glue that now goes with it.
 * @param {string} path
 * @param {string} glue
 */
export function pack(path, glue) {
  const renamed = renameImports(readFileSync(path), glue);
  writeFileSync(path, renamed.module);
  writeFileSync(path, compress(path));
  return renamed.glue;
}
