// Questions that ask for reasoning: made in the editor, marked by the teacher, and shown to the class.

import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "./support/app.mjs";
import { packed } from "./support/homework.mjs";

test("a board is changed and its right cells are tapped in the editor, and the notes stay there", async ({ app, page }, testInfo) => {
  await app.open("teacher=home");
  await app.button("New activity").click();
  await app.button("Add a page of words").click();
  const card = app.element.getByRole("group", { name: "Page 1" });
  await card.getByLabel("What the pupil reads").fill("Which corner is safe?");
  await expect(card.locator(".glimpse")).toContainText("Which corner is safe?");
  await app.button("Add a board").click();
  const lists = card.locator(".board-editor select");
  await lists.first().selectOption({ index: 1 });
  await card.getByLabel("What the pupil does").selectOption("view-play");
  await lists.last().selectOption("4");
  await card.locator(".board-editor #cell_0_1").click();
  await app.button("See it as the pupil will").click();
  await card.getByRole("combobox", { name: "Question" }).selectOption("cells");
  await card.locator(".cell-picker #cell_3_0").click();
  await card.getByText("Notes and time").click();
  await card.getByLabel("What to say").fill("SECRET");
  await app.reload();
  expect(readFileSync(await app.download("Save the activity as a file", testInfo), "utf8")).toContain("SECRET");

  await app.button("Give it out").click();
  const link = await app.element.getByLabel("Link for the pupils").inputValue();
  const given = JSON.parse(inflateSync(Buffer.from(link.split("activity=1")[1], "base64url")));
  expect(given.pages).toEqual([{ text: "Which corner is safe?", link: expect.stringContaining("board=4:2-4g"), question: { kind: "cells", answer: "1-1" } }]);
  await app.button("Save").click();
  expect(readFileSync(await app.download("Save the activity as a file", testInfo), "utf8")).not.toContain("SECRET");

  await page.goto(link);
  await expect(app.find(".picked")).toBeVisible();
  await app.cell(4, 1).click();
  await app.button("Check").click();
  await expect(app.find(".page-outcome")).toContainText("Right!");
});

test("written answers are marked side by side, and projected without names", async ({ app }, testInfo) => {
  const blank = Array.from({ length: 14 }, () => [0, 0, 0, "", ""]);
  const handIn = (name, first, text) => `#hand-in=${packed(["lo-shu", name, [[1, 0, 1, "0", "9", { earlier: [first] }], ...blank, [1, 0, 0, "", text]], name])}`;
  await app.open("teacher=results");
  await app.find(".results-text").fill([handIn("Zoe", "1", "<b>Two</b> ways only"), handIn("Ann", "1", "It is too big")].join("\n"));
  await app.button("Add").click();
  await expect(app.find(".glance li").first()).toContainText("2 of 2 right, 0 at the first tryWrong:1(2 pupils)");
  await app.find(".glance button").last().click();
  const partly = app.element.getByRole("group", { name: "The mark for Ann" }).getByRole("button", { name: "Partly right" });
  await partly.click();
  await app.reload();
  await expect(partly).toHaveAttribute("aria-pressed", "true");

  await app.button("Project, without names").click();
  await expect(app.find(".answer-cards li")).toHaveCount(2);
  await expect(app.find("dialog")).toContainText("<b>Two</b> ways only");
  await expect(app.find("dialog")).not.toContainText(/Zoe|Ann|Partly/);
  await app.press("PageUp");
  await expect(app.find(".projected")).toContainText("Page 15");
  await app.button("Stop, and show the names").click();
  await app.button("Back to results").click();
  expect(readFileSync(await app.download("Save as CSV", testInfo), "utf8")).toMatch(/^Ann,1,1\.5,.*,It is too big,0\.5\s*$/m);
});

test("a plan is opened from the teachers' dialog, printed, and presented", async ({ app, page }) => {
  await app.open("teacher=home");
  await app.find(".plan-card").first().click();
  await app.button("Print the plan").click();
  await expect(app.find(".printed-plan .timetable li").first()).toBeVisible();
  expect((await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type\s*\/Page\b/g).length).toBeLessThanOrEqual(2);
  await app.press("Escape");
  await app.button("Present from this page").nth(1).click();
  await expect(app.find(".presenting .place")).toHaveText(/^2 \//);
});
