// Writes the starting corpus of each fuzz target, from the texts in tests/data. scripts/fuzz runs
// this script.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

for (const [target, file, list, field] of [
  ["board", "pastes", "cases", "text"],
  ["link", "format-1", "links", "link"],
  ["rule", "rules", "cases", "rule"],
  ["activity", "format-1", "activities", "file"],
  ["results", "format-1", "results", "record"],
]) {
  const cases = JSON.parse(readFileSync(`tests/data/${file}.json`, "utf8"))[list];
  mkdirSync(`fuzz/corpus/${target}`, { recursive: true });
  for (const [index, seed] of cases.entries()) writeFileSync(`fuzz/corpus/${target}/seed-${index}`, seed[field]);
}
