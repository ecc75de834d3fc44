// Collects the licence notices of the third-party code in the built files, for bundle.mjs.
// cargo-bundle-licenses finds the notices of the Rust crates, and esbuild and npm name the npm
// packages.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ name: string, license: string, authors: string, texts: string[] }} Library */

/**
 * Runs a program with some arguments, and parses its output.
 * @param {string} program
 * @param {...string} words
 * @returns {any} The JSON that the program prints.
 */
const ask = (program, ...words) => JSON.parse(execFileSync(program, words, { encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" }));

const ownLicense = readFileSync("LICENSE", "utf8").trim();

/**
 * Returns the third-party Rust crates that the WebAssembly build depends on.
 * @returns {Library[]}
 */
function crates() {
  /** @type {{ name: string, version: string, authors: string[], source: string | null }[]} */
  const packages = ask("cargo", "metadata", "--format-version=1", "--filter-platform=wasm32-unknown-unknown").packages;
  /** @type {{ package_name: string, package_version: string, license: string, licenses: { text: string }[] }[]} */
  const found = ask("cargo-bundle-licenses", "--format=json", "--prefer=MIT").third_party_libraries;
  return found.flatMap(({ package_name: name, package_version: version, license, licenses }) => {
    // The workspace's own crates have no source, and those for other platforms are not in the
    // metadata.
    const crate = packages.find((own) => own.name === name && own.version === version && own.source);
    const texts = licenses.map(({ text }) => text).filter((text) => text !== "NOT FOUND");
    return crate ? [{ name: `${name} ${version}`, license, authors: crate.authors.join(", ") || `the authors of ${name}`, texts }] : [];
  });
}

/**
 * Returns the npm packages whose code is in the encoders' bundle.
 * @param {string[]} inputs The files that esbuild bundled.
 * @returns {Library[]}
 */
function npmPackages(inputs) {
  const bundled = new Set(inputs.flatMap((path) => /^(?!\(disabled\)).*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  // JSZip is published as one file with its own dependencies inside, where esbuild cannot see them.
  const selector = [...bundled].map((name) => (name === "jszip" ? "#jszip, #jszip *" : `#${name}`)).join(", ");
  /** @type {{ location: string }[]} */
  const found = ask("npm", "query", "--package-lock-only", selector);
  /** @type {{ name: string, version: string, license: string, author?: string | { name: string }, path: string }[]} */
  const packages = found.map(({ location }) => ({ ...JSON.parse(readFileSync(join(location, "package.json"), "utf8")), path: location }));
  const missing = [...bundled].filter((name) => !packages.some((own) => own.name === name));
  if (missing.length > 0) throw new Error(`npm does not list the bundled packages ${missing}`);
  return packages.map(({ name, version, license, author = `the authors of ${name}`, path }) => ({
    name: `${name} ${version}`,
    license,
    authors: typeof author === "string" ? author : author.name,
    texts: readdirSync(path).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file)).map((file) => readFileSync(join(path, file), "utf8")),
  }));
}

/**
 * Returns the standard MIT notice, for a library that is published without a licence file.
 * @param {Library} library
 */
function standardNotice({ name, license, authors }) {
  if (!/\bMIT\b/.test(license) || license.includes("AND")) throw new Error(`${name} has no text for its licence, ${license}`);
  return ownLicense.replace(/^Copyright.*/m, () => `Copyright (c) ${authors}`);
}

/**
 * Returns all the notices as plain text. Libraries with the same text share one copy of it.
 * @param {string[]} inputs The files that esbuild bundled.
 */
export function licenseNotices(inputs) {
  const standardLibrary = { name: "The Rust standard library", license: "MIT OR Apache-2.0", authors: "The Rust Project Contributors", texts: [] };
  /** @type {Map<string, { text: string, names: string[] }>} */
  const notices = new Map();
  for (const library of [standardLibrary, ...crates(), ...npmPackages(inputs)]) {
    for (const text of library.texts.length > 0 ? library.texts : [standardNotice(library)]) {
      const words = text.replace(/\s+/g, "");
      const notice = notices.get(words) ?? { text: text.replaceAll("\r", "").trim(), names: [] };
      notice.names.push(`${library.name} (${library.license})`);
      notices.set(words, notice);
    }
  }
  const sections = [...notices.values()].map(({ text, names }) => `${names.join("\n")}\n\n${text}`);
  return `${[`Zongheng\n\n${ownLicense}\n\nZongheng is built with the libraries below, each under its own licence.`, ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
