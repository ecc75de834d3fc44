// What a class sees and what a teacher can do at a projector: sizes, the clicker, the pen, the QR
// code and her second window.

import { pathToFileURL } from "node:url";
import { expect, test } from "./support/app.mjs";
import { packed } from "./support/homework.mjs";
import { PROJECTORS, cellSizes, faults } from "./support/projector.mjs";

const SCREENS = [
  "method=lux&beside=strachey&n=10&step=105",
  "method=yang-hui&beside=siamese&n=9&step=30",
  "method=double&beside=mirror&n=10&step=end",
  "method=strachey&n=10&step=102",
  "method=concentric&n=9&step=60",
  "method=yang-hui&n=9&step=end",
  "method=corner&n=9&step=end",
  "method=backtrack&n=8&step=30",
  "view=try&method=lux&n=10",
  "topic=magic&view=play&n=10",
  "topic=figure&step=end",
  "activity=plan-queens&activity-page=3",
  "activity=plan-order-six&activity-page=3",
];

const present = async (app) => {
  await app.press("f");
  await expect(app.find(".presenting")).toBeVisible();
};

for (const viewport of PROJECTORS) {
  for (const lang of ["en", "zh-Hans"]) {
    test(`at ${viewport.width} × ${viewport.height} in ${lang}, no board shrinks and all text is 2% of the height`, async ({ app, page }) => {
      await page.setViewportSize(viewport);
      for (const link of SCREENS) {
        await app.open(`${link}&lang=${lang}`);
        const before = await cellSizes(app);
        await present(app);
        const after = await cellSizes(app);
        expect(after.length, link).toBeGreaterThan(0);
        after.forEach((size, index) => expect(size, link).toBeGreaterThanOrEqual(before[index]));
        expect(await faults(app), link).toEqual([]);
      }
    });
  }
}

test("two boards stay side by side where they are legible, and otherwise take turns", async ({ app }) => {
  await app.open("method=lux&beside=strachey&n=10&present=1");
  await expect(app.find(".board")).toHaveCount(2);
  await app.open("method=yang-hui&beside=siamese&n=9&step=5&present=1");
  await expect(app.find(".phase")).toHaveText("One of two: Yang Hui’s diamond");
  await app.button("Show the other method").click();
  await expect(app.find(".phase")).toContainText("Siamese");
});

const activity = (pages) => ({ zongheng: "activity", v: 1, title: "Week 3", pages });

for (const [forward, back] of [["PageDown", "PageUp"], ["ArrowRight", "ArrowLeft"]]) {
  test(`a clicker that sends ${forward} carries a whole activity, and reveals each answer`, async ({ app }) => {
    await app.open(`activity=${packed(activity([
      { text: "How many cells?", question: { answer: "9" } },
      { text: "Is it magic?", link: "method=siamese&n=3&from=8", question: { answer: "1", choices: ["Yes", "No"] } },
      { text: "Make the last move.", link: "view=try&method=siamese&n=3&from=8" },
      { text: "Place six queens.", link: "board=6" },
    ]))}&present=1`);
    const [text, outcome] = [app.find(".page-text"), app.find(".page-outcome")];
    await expect(outcome).toHaveText("");
    await app.press(forward);
    await expect(outcome).toContainText("9");
    await app.press(forward, forward);
    await app.expectState({ step: 9 });
    await expect(outcome).toHaveText("");
    await app.press(forward);
    await expect(outcome).toContainText("Yes");
    await app.press(forward, forward);
    await app.expectState({ view: "try", step: 9 });
    await app.press(forward);
    await expect(text).toHaveText("Place six queens.");
    await expect(app.caption).toBeHidden();
    await app.press(forward);
    await expect(app.find(".board .piece")).toHaveCount(6);
    await app.press(back);
    await expect(text).toHaveText("Make the last move.");
    await app.press(forward, forward);
    await expect(app.find(".place")).toHaveText("Hand in");
  });
}

test("after the last step a click offers the next size, the repair and the proof", async ({ app }) => {
  await app.open("method=double&n=7&step=end&present=1");
  const chosen = app.find(".sequels [aria-current]");
  await app.press("PageDown");
  await expect(chosen).toHaveText("Next size: 8 × 8");
  expect(await faults(app)).toEqual([]);
  await app.press("PageDown");
  await app.expectState({ n: 8, step: 0 });
  await app.press("End", "PageDown");
  await expect(chosen).toContainText("Mirror");
  await app.press("PageDown", "End", "PageDown", ".");
  await expect(chosen).toHaveText("Why does it work?");
  await app.press("PageDown");
  await app.expectState({ view: "why", method: "mirror", n: 8 });
});

test("the view, the method and the size change without leaving Present", async ({ app, page }) => {
  await app.open("method=siamese&n=5&step=end&present=1");
  await app.button("Method and size").click();
  await app.button("Larger").click();
  await app.expectState({ n: 6, step: 0 });
  await page.getByLabel("Method", { exact: true }).selectOption("lux");
  await app.button("Why it works").click();
  await app.expectState({ view: "why", method: "lux" });
  await app.find(".panel").getByRole("button", { name: "Puzzle board", exact: true }).click();
  await app.expectState({ view: "play" });
  await expect(app.find(".presenting")).toBeVisible();
});

test("a revealed move lights its rule", async ({ app }) => {
  await app.open("method=siamese&n=5&step=5&present=1");
  await app.press(".");
  await expect(app.status).toContainText("Where does 6 go?");
  await expect(app.find(".rules [aria-current]")).toHaveCount(0);
  await app.press("PageDown");
  await expect(app.find(".rules [aria-current]")).toContainText(/taken/i);
});

test.describe("the pen", () => {
  test.use({ hasTouch: true });

  const centre = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };

  test("draws without moving a piece, keeps to its cells, and rubs out", async ({ app, page }) => {
    await app.open("board=6&present=1");
    const strokes = app.find(".annotations path");
    await app.press("d");
    await page.mouse.move(...(await centre(app.cell(2, 2))));
    await page.mouse.down();
    await page.mouse.move(...(await centre(app.cell(4, 4))), { steps: 5 });
    await page.mouse.up();
    await page.touchscreen.tap(...(await centre(app.cell(6, 1))));
    await expect(strokes).toHaveCount(2);
    await expect(app.find(".board .piece")).toHaveCount(0);

    await page.setViewportSize({ width: 1024, height: 768 });
    await expect.poll(async () => {
      const [[x, y], [cellX, cellY]] = [await centre(strokes.first()), await centre(app.cell(3, 3))];
      return Math.hypot(x - cellX, y - cellY);
    }).toBeLessThan(3);

    await app.button("Rub out").click();
    await page.touchscreen.tap(...(await centre(app.cell(3, 3))));
    await expect(strokes).toHaveCount(1);
    await app.button("Draw").click();
    await app.cell(1, 2).click();
    await expect(app.find(".board .piece")).toHaveCount(1);
    await app.press("e");
    await expect(strokes).toHaveCount(0);
  });
});

test("one key shows the QR code that Share gives for the board, and a click removes it", async ({ app }) => {
  await app.open("method=siamese&n=5&step=7");
  await app.button("Share").click();
  await app.button("QR code").click();
  const shared = await app.find(".qr path").getAttribute("d");
  await app.press("Escape");
  await expect(app.find("dialog")).toBeHidden();
  await present(app);
  await app.press("q");
  await expect(app.find(".qr path")).toHaveAttribute("d", shared);
  expect((await app.find(".qr").boundingBox()).height).toBeGreaterThan(500);
  await app.press("PageDown");
  await expect(app.find(".qr")).toHaveCount(0);
  await app.expectState({ step: 7 });
});

test.describe("from the single file, offline", () => {
  test.use({ offline: true });

  const openFile = async (app, fragment) => {
    await app.page.goto(`${pathToFileURL("dist/zongheng.html")}#${fragment}`);
    await app.ready();
  };
  const openNotes = async (app) => {
    const [notes] = await Promise.all([app.page.waitForEvent("popup"), app.button("Notes in a second window").click()]);
    return notes;
  };

  test("the QR code asks for an address that pupils can reach", async ({ app, page }) => {
    await openFile(app, "method=siamese&n=5&present=1");
    await app.press("q");
    await expect(app.find(".qr-panel .warning")).toContainText("only on this computer");
    await page.getByLabel("address on the web").pressSequentially("school.example/queens");
    await expect(app.find(".qr")).toBeVisible();
  });

  test("a second window has her notes, the time and the next page, and can be closed and reopened", async ({ app, page }) => {
    await page.clock.install();
    await openFile(app, "");
    const file = activity([
      { text: "What must each line make?", link: "method=siamese&n=3&from=8", question: { answer: "15" }, notes: "Expect <b>45</b>.", minutes: 2 },
      { text: "Now try order 5.", link: "method=siamese&n=5", notes: "Work in pairs.", minutes: 8 },
    ]);
    await app.button("For teachers").click();
    await app.find("dialog input[type=file]").first().setInputFiles({ name: "week.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(file)) });
    await app.button("Preview as a pupil").click();
    await present(app);

    let notes = await openNotes(app);
    await expect(notes.locator(".page-notes")).toContainText("Expect <b>45</b>.");
    await expect(notes.locator(".right-answer")).toHaveText("15");
    await expect(notes.locator(".page-next")).toContainText("Now try order 5.");
    await expect(notes.locator(".notes-view")).toHaveCSS("font-size", "18px");
    await expect(app.find(".presenting")).not.toContainText("Expect");
    await notes.keyboard.press("PageDown");
    await notes.getByRole("button", { name: "Show the answer" }).click();
    await expect(app.find(".page-outcome")).toContainText("15");

    await notes.close();
    await expect(app.button("Notes in a second window")).toHaveAttribute("aria-pressed", "false");
    await page.clock.fastForward("03:00");
    notes = await openNotes(app);
    await expect(notes.locator(".clock-page")).toContainText(/3:\d\dover 2 min/);
    await app.press("PageDown");
    await expect(notes.locator(".page-notes")).toContainText("Work in pairs.");
    await expect(notes.locator(".clock-page")).toContainText(/0:\d\dof 8 min/);
    await expect(notes.locator(".clock-lesson")).toContainText(/3:\d\dof 10 min/);

    await Promise.all([notes.waitForEvent("close"), page.reload()]);
  });

  test("the second window follows the language, outlasts full screen, and closes with Present", async ({ app, page }) => {
    await openFile(app, "method=siamese&n=5&step=3&lang=zh-Hans");
    await present(app);
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe("zongheng-board");
    const [notes] = await Promise.all([page.waitForEvent("popup"), app.button("在另一个窗口看笔记").click()]);
    await expect(notes.locator(".go-next text", { hasText: /^4$/ }).first()).toBeVisible();
    await expect(notes).toHaveTitle("笔记 · 纵横");
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await expect(app.button("全屏")).toBeVisible();
    await Promise.all([notes.waitForEvent("close"), app.find(".stop-presenting").click()]);
  });
});

test("a browser that blocks the second window gets a notice", async ({ app, page }) => {
  await page.addInitScript(() => (window.open = () => null));
  await app.open("method=siamese&n=5&present=1");
  await app.button("Notes in a second window").click();
  await expect(app.notice).toContainText("Allow pop-ups");
});
