// Checks what Orca says on the home page, in a level, in Play and in a replay. Run it with
// scripts/screen-reader. It prints each key with the speech that followed.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { serve } from "../e2e/support/server.mjs";
import { Listener } from "./orca.mjs";

const site = await serve({ folders: { "/app/": process.env.DIST } });
const user = new Listener();
const open = (keys) => user.open(`${site.origin}/app/#${keys}`);
const link = () => user.page.locator("zongheng-board").evaluate((board) => board.state.link);

before(() => user.start());
after(async () => {
  await user.stop();
  site.close();
});

/** Goes to the board with two keys. Orca starts on the first control, so it may not name it again. */
async function skipToBoard() {
  await user.press("Tab", "Return");
  await user.hears(/Board, \d+ by \d+/);
}

test("the home page is read out, and Orca's key for headings leads through its doors", async () => {
  await open("");
  await user.press("ctrl+Home");
  await user.pressUntil("h", /Six queens, and none attacks another/, 2);
  for (const door of [/Learn/, /Puzzles/]) await user.pressUntil("h", door, 1);
  await user.press("Return");
  await user.pressUntil("Tab", /Level 1\b/, 8);
});

test("a level is solved by ear, after a clash", async () => {
  await open("topic=queens&level=5");
  await user.pressUntil("Tab", /Board, 4 by 4/, 4);
  await user.press("End", "Return");
  await user.hears(/Queen placed in column 4, row 4/, /These two are in the same row/);
  await user.press("Return");
  await user.hears(/Queen removed from column 4, row 4/);
  await user.press("Down", "Return");
  await user.hears(/Queen placed in column 4, row 3/, /Solved/, /You earned 3 of 3 stars/);
});

test("a move in Play is spoken with its number and its place, and a digit in the header is no move", async () => {
  await open("topic=magic&board=3:8g,1g");
  await skipToBoard();
  await user.press("Right", "Right");
  await user.hears(/Row 1, column 3: empty/);
  await user.press("7");
  await user.hears(/7 placed in row 1, column 3/, /Row 1 adds up to 16 ?, but it must make 15/);

  await user.pressUntil("shift+Tab", /Share/, 16);
  // In focus mode Orca passes every key on to the page.
  await user.press("Insert+a");
  await user.hears(/Focus mode/);
  await user.press("2", "BackSpace", "3");
  assert.match(await link(), /board=3:8g,1g,7(&|$)/);
  await user.pressUntil("shift+Tab", /Skip to the board/, 14);
});

test("each step of a replay is spoken with its place and its reason", async () => {
  await open("method=siamese&n=3");
  await skipToBoard();
  await user.press("Next");
  await user.hears(/1 placed in row 1, column 2/, /middle of the top row/);
  await user.press("Next");
  await user.hears(/2 placed in row 3, column 3/, /off the top/i);
});

test("the table of values is filled in by ear", async () => {
  await open("view=try&method=double&n=4&table=open");
  await user.press("Tab", "Return");
  await user.hears(/y at x = 1: empty/);
  await user.press("2", "Return");
  await user.hears(/y at x = 2: empty/);
  await user.press("Left");
  await user.hears(/y at x = 1: 2/);
});
