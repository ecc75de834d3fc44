// Whatever goes wrong is said clearly, and no work is lost. loading.spec.mjs has the failures to start.

import { readFileSync } from "node:fs";
import { Board, expect, test } from "./support/app.mjs";

const stored = (page) => page.evaluate(() => localStorage.getItem("zongheng::queens"));

test.describe("storage", () => {
  /** Leaves room for about this many more characters. */
  const fillStorage = (page, room) =>
    page.evaluate((room) => {
      let filler = "";
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {
          // Too much: try half.
        }
      }
      localStorage.setItem("filler", filler.slice(room));
    }, room);

  test("when it is nearly full the board is kept without its history, and when full the page says so", async ({ app, page }) => {
    await app.open("view=play");
    await fillStorage(page, 48);
    await app.cell(6, 1).click();
    await app.cell(4, 2).click();
    expect(await stored(page)).toBe("zongheng-work 1\nboard=6:1-1,2-3");
    await expect(app.notice).toBeHidden();

    await app.cell(2, 3).click();
    await expect(app.notice).toContainText("storage is full");
    await page.reload();
    await app.expectBoard("6:1-1,2-3,3-5");
  });

  test("damaged work is set aside even with no room for a copy, and the other topic's is kept", async ({ app, page }) => {
    const damaged = "zongheng-work 1\nboard=6:1-1,2-\u0000".padEnd(500, "?");
    await app.open();
    await page.evaluate((damaged) => Object.assign(localStorage, { "zongheng::queens": damaged, "zongheng::magic": "zongheng-work 1\nboard=3:8" }), damaged);
    await fillStorage(page, 50);
    await app.open("topic=magic&view=play");
    await expect(app.notice).toContainText("has been set aside");
    await app.expectBoard("3:8");
    expect(await page.evaluate(() => localStorage.getItem("zongheng::queens:unread"))).toBe(damaged);
  });
});

test.describe("two tabs", () => {
  async function otherTab(context, link) {
    const board = new Board(await context.newPage());
    await board.open(link);
    return board;
  }

  test("each keeps its board, with the other's one undo away, and neither answers the other", async ({ app, page, context }) => {
    await app.open("view=play");
    await app.cell(6, 1).click();
    const other = await otherTab(context, "board=4");
    await other.cell(4, 1).click();
    await expect(app.notice).toContainText("Another tab has saved a different board");
    await app.notice.getByRole("button").click();
    await other.cell(1, 2).click();
    await expect(app.notice).toBeVisible();
    await app.expectBoard("6:1-1");
    expect(await stored(page)).toBe("zongheng-work 1\nboard=4:1-1,2-4\nboard=4:1-1\nboard=4\nboard=6:1-1\nboard=6");
    await expect(other.notice).toBeHidden();

    for (const board of ["4:1-1,2-4", "6"]) {
      await app.button("Undo").click();
      await app.expectBoard(board);
    }
    await other.expectBoard("4:1-1,2-4");
  });

  test("a tab that slept through the other's work does not overwrite it", async ({ app, page, context }) => {
    await page.addInitScript(() => addEventListener("storage", (event) => (event.stopImmediatePropagation(), (window.hasMissed = true))));
    await app.open("view=play");
    const other = await otherTab(context, "board=4");
    await other.cell(4, 1).click();
    await page.waitForFunction(() => window.hasMissed);
    await app.cell(6, 1).click();
    await expect(app.notice).toContainText("Another tab");
    expect(await stored(page)).toBe("zongheng-work 1\nboard=6:1-1\nboard=6\nboard=4:1-1");
  });

  test("a tab that is only watching follows without a word", async ({ app, page, context }) => {
    await app.open();
    const other = await otherTab(context, "board=4");
    await other.cell(4, 1).click();
    await expect.poll(() => stored(page)).toContain("4:1-1");
    await page.evaluate(() => (location.hash = "view=play"));
    await app.expectBoard("4:1-1");
    await expect(app.notice).toBeHidden();
  });
});

test.describe("a worker", () => {
  /** Runs `change` in each worker, before the app's script. */
  const inWorkers = (context, change) =>
    context.route("**/zongheng.js*", (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: `if (typeof document === "undefined") (${change})();${readFileSync("dist/zongheng.js", "utf8")}`,
      }),
    );
  const expectAnswer = (app) => expect(app.caption).toHaveText("Yes, in more than one way.");

  async function ask(app) {
    await app.open("board=8:2-4g,4-5g");
    await app.button("Can it be finished?").click();
  }

  test("that throws is reported, and the page finishes its search", async ({ app, context }) => {
    await inWorkers(context, () => (Date.now = () => undefined.member));
    await ask(app);
    await expectAnswer(app);
    await expect(app.notice).toContainText("The background search stopped");
  });

  test("that falls silent is reported too", async ({ app, page, context }) => {
    await inWorkers(context, () => {
      const post = self.postMessage.bind(self);
      self.postMessage = (greeting) => {
        post(greeting);
        self.postMessage = () => console.log("dying");
      };
    });
    const dying = page.waitForEvent("console", (message) => message.text() === "dying");
    await page.clock.install();
    await ask(app);
    await dying;
    await page.clock.fastForward(10_000);
    await expectAnswer(app);
    await expect(app.notice).toContainText("The background search stopped");
  });

  test.describe(() => {
    test.use({ expectedErrors: /worker-src/ });
    test("that was never allowed is not mentioned", async ({ app, page }) => {
      await page.route("**/index.html", (route) => route.fulfill({ path: "dist/index.html", headers: { "Content-Security-Policy": "worker-src 'none'" } }));
      await ask(app);
      await expectAnswer(app);
      await expect(app.notice).toBeHidden();
    });
  });
});

test.describe("a panic", () => {
  test.use({ expectedErrors: /panicked|unreachable/ });

  /** Yew panics when the browser refuses it an attribute. */
  const sabotage = (page) =>
    page.evaluate(() => {
      const { setAttribute } = Element.prototype;
      Element.prototype.setAttribute = () => {
        Element.prototype.setAttribute = setAttribute;
        throw new Error("refused");
      };
    });
  const restoreLink = (board) => board.element.locator("[role=alert] a");

  test("is owned up to, with a link that brings back the board and its history", async ({ app, page }) => {
    await app.open("view=play");
    await app.cell(6, 1).click();
    await sabotage(page);
    await app.cell(4, 2).click();
    await expect(page.getByRole("alert")).toContainText("has stopped because of a fault of its own");
    await expect(restoreLink(app)).toHaveAttribute("href", /board=6:1-1,2-3$/);
    await expect(restoreLink(app)).toBeFocused();
    await app.press("Enter");
    await app.expectBoard("6:1-1,2-3");
    await app.button("Undo").click();
    await app.expectBoard("6:1-1");
  });

  test("ends the worker that held a huge board", async ({ app, page }) => {
    await app.open("view=explore&lesson=huge&method=mirror&n=100004");
    await expect(app.find(".huge .status")).toContainText("Solved.");
    await expect.poll(() => page.workers().length).toBe(1);
    await sabotage(page);
    await page.getByLabel("Method").selectOption("double");
    await expect(restoreLink(app)).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test("stops every board of a page, each can be brought back, and the API goes on", async ({ page }) => {
    await page.goto("two-boards.html");
    const boards = [0, 1].map((place) => new Board(page, page.locator("zongheng-board").nth(place)));
    await expect(boards[1].find(".app[style]")).toBeVisible();
    await page.evaluate(() => void (window.counted = Zongheng.count({ n: 18, workers: 0 }).catch(({ code }) => code)));
    await sabotage(page);
    await boards[0].element.evaluate((board) => board.seek(7));
    expect(await page.evaluate(() => window.counted)).toBe("crashed");
    await expect(page.getByRole("link")).toHaveCount(2);
    await expect(restoreLink(boards[1])).toHaveText("Open my board again");
    for (const board of boards) await restoreLink(board).click();
    await boards[0].expectState({ method: "siamese", step: 7 });
    await boards[1].expectState({ method: "mirror", step: 8 });
    await expect(boards[1].status).toContainText("Solved.");
    expect(await page.evaluate(() => Zongheng.construct({ topic: "queens", n: 8 }).valid)).toBe(true);
  });
});
