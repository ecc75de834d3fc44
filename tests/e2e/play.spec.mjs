import { expect, test } from "./support/app.mjs";

test("queens are placed, dragged and removed, and clashes named", async ({ app }) => {
  await app.open("view=play&n=4");
  for (const [row, column] of [[3, 1], [1, 2], [4, 3], [3, 4], [1, 1], [1, 1]]) await app.cell(row, column).click();
  await expect(app.status).toContainText("Queens joined by a red line attack each other.");
  await app.drag(app.cell(3, 4), app.cell(2, 4));
  await expect(app.status).toContainText("Solved.");
  await app.drag(app.cell(2, 4), app.caption);
  await app.expectBoard("4:1-2,2-4,3-1");
});

test("a generated puzzle is finished by its hints", async ({ app, page }) => {
  await page.addInitScript(() => (Math.random = () => 0.25));
  await app.open("view=play&topic=magic&n=4");
  await app.button("New puzzle…").click();
  await app.button("Easy").click();
  await expect(app.find(".piece.tone-given")).not.toHaveCount(0);
  for (let blanks = 16 - (await app.find(".piece").count()); blanks > 0; blanks--) {
    await app.button("Hint").click();
    await expect(app.caption).toContainText("one cell left");
    await app.button("Do it").click();
  }
  await expect(app.caption).toContainText("This is a solution, and the app made most of it.");
});

test("a puzzle is solved by keyboard alone", async ({ app, page }) => {
  await app.open("topic=magic&board=3:,21g,14g,15g&numbers=any");
  const solved = await app.countSolved();
  await app.tabTo(page.getByRole("grid"));
  await page.keyboard.type("16\n17\n19\n20\n13\n19");
  await app.press("Backspace", "8");
  await expect(app.caption).toContainText("Well done!");
  expect(await solved()).toBe(1);
  await app.press("Control+z");
  await expect(app.status).toContainText("One cell is still empty.");
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });
  test("a square is filled by touch, from the tray and the pad", async ({ app }) => {
    await app.open("topic=magic&board=3:8g,1g,6g,3g,5g,7g");
    await app.button("4").tap();
    await app.cell(3, 1).tap();
    await app.cell(3, 2).tap();
    await app.button("9").tap();
    await app.button("Number pad or tray").tap();
    await app.cell(3, 3).tap();
    await app.find(".pad").getByText("2").tap();
    await expect(app.caption).toContainText("Well done!");
  });

  test("the tray stays when its last number makes the square wrong, and takes it back", async ({ app }) => {
    await app.open("topic=magic&board=3:8,1,6,3,5,7,4,2");
    await app.cell(3, 3).tap();
    await app.button("9").tap();
    await expect(app.status).toContainText("Not magic");
    await expect(app.find(".pad")).toBeHidden();
    await app.cell(3, 2).tap();
    await app.find(".tray").getByRole("button", { name: "Delete", exact: true }).tap();
    await expect(app.find(".chip")).toHaveText(["2"]);
  });
});

test("numbers are dragged from the tray, swapped and transformed", async ({ app, page }) => {
  await app.open("topic=magic&board=3:9,4,2,3,5,7,8,1");
  await app.drag(app.find(".chip"), app.cell(3, 3));
  await app.drag(app.cell(1, 1), app.cell(1, 2));
  await app.button("Associative").click();
  await expect(app.caption).toContainText("add up to 10");
  await app.menu("Add or multiply…");
  await page.getByLabel("Multiply every cell by").fill("a half");
  await app.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("“a half” is not a number");
  await page.getByLabel("Multiply every cell by").fill("-1/2");
  await app.press("Enter");
  await expect(app.status).toContainText("adds up to −15/2");
  await app.button("Undo").click();
  await app.menu("Add or multiply…");
  await app.button("Complement: swap large and small").click();
  await app.expectBoard("3:6,1,8,7,5,3,2,9,4");
});

test("a teacher sets a task, and a pupil sends back the answer", async ({ app, page }) => {
  await app.open("view=play&topic=magic&n=3");
  await app.menu("Set the task…");
  await page.getByRole("combobox", { name: "Numbers" }).selectOption("list");
  await page.getByLabel("List, such as").fill("−18, −16, …, −2");
  await app.button("Apply").click();
  await app.button("Finish it").click();
  await expect(app.status).toContainText("−30");
  await app.button("Share").click();
  const [task, answer] = [await page.getByLabel("Link to the task").inputValue(), await page.getByLabel("Link with my answer").inputValue()];
  // The pupil has another browser.
  await page.evaluate(() => localStorage.clear());
  await app.open(task.split("#")[1]);
  await expect(app.status).toContainText("Choose a cell");
  await app.open(answer.split("#")[1]);
  await expect(app.caption).toContainText("This is a solution, and the app made most of it.");
});

test("work survives a reload and a change of view, and a link's board is one undo from it", async ({ app }) => {
  await app.open("view=play&n=5");
  await app.cell(5, 1).click();
  await app.button("Watch").click();
  await app.open("topic=queens");
  await app.button("Puzzle board").click();
  await app.expectBoard("5:1-1");
  await app.open("board=8:2-4g");
  await app.button("Undo").click();
  await app.expectBoard("5:1-1");
});

test("the app carries on where storage is forbidden", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
  await app.open("view=play&n=5");
  await app.cell(5, 1).click();
  await app.expectBoard("5:1-1");
});

test("damaged storage is set aside, and full storage is reported", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => localStorage.setItem("zongheng::queens", "zongheng-work 9"));
  await app.open("view=play");
  await expect(app.notice).toContainText("has been set aside");
  expect(await page.evaluate(() => localStorage.getItem("zongheng::queens:unread"))).toBe("zongheng-work 9");
  await page.evaluate(() => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }));
  await app.cell(6, 1).click();
  await expect(app.notice).toContainText("storage is full");
});

const ENDLESS = "topic=magic&board=30:1g,2g,3g,4g,5g,6g,7g,8g,9g,10g,11g,12g,13g";

test("a long search runs in a worker and can be stopped", async ({ app, page }) => {
  await app.open(ENDLESS);
  await app.button("Can it be finished?").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await app.button("Stop").click();
  await expect(app.caption).toContainText("The search was stopped.");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("without workers the search runs in slices", async ({ app, page }) => {
  await page.addInitScript(() => delete globalThis.Worker);
  await app.open("board=8:2-4g,4-5g");
  await app.button("Can it be finished?").click();
  await expect(app.caption).toHaveText("Yes, in more than one way.");
});

test("the numbers dialog keeps what was typed and what was ticked", async ({ app, page }) => {
  const apply = async (fields) => {
    await app.menu("Set the task…");
    for (const [label, text] of fields) {
      if (label === "List") await page.getByRole("combobox", { name: "Numbers" }).selectOption("list");
      await page.getByRole("textbox", { name: label }).fill(text);
    }
    await page.keyboard.press("Enter");
  };
  const expectKeys = (keys) => app.expectState({ link: expect.stringMatching(new RegExp(`&${keys}&made=here$`)) });
  await app.open("topic=magic&board=3");
  await apply([["Line sum", "15"]]);
  await expectKeys("numbers=1,2,...,9&sum=15");
  await apply([["Line sum", "16"]]);
  await expectKeys("numbers=1,2,...,9&sum=16");
  await expect(app.caption).toContainText("has no solution");

  await app.open("topic=magic&board=3&numbers=any&made=draft");
  await apply([["List", "2~10"]]);
  await expectKeys("numbers=2,3,...,10");
  await apply([["List", ""]]);
  await expect(page.getByRole("dialog")).toContainText("The list has no numbers");
});

test("a cell takes a decimal comma from the keyboard, and 2x as no number", async ({ app, page }) => {
  await app.open("topic=magic&board=3");
  await app.cell(1, 1).click();
  await page.keyboard.type("2,5\n2x");
  await expect(app.cell(1, 2)).toHaveAccessibleName("Row 1, column 2: empty (2x)");
  await app.expectBoard("3:2.5");
});

test("text that comes before the next render starts a new cell", async ({ app }) => {
  await app.open("topic=magic&board=4");
  await app.cell(1, 1).click();
  await app.find(".draft").evaluate((box) => {
    box.focus();
    for (const number of ["16", "3", "2"]) {
      document.execCommand("insertText", false, number);
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, composed: true }));
    }
  });
  await app.expectBoard("4:16,3,2");
});
