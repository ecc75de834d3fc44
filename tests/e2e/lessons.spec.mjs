import { expect, test } from "./support/app.mjs";

const choose = (app, list, label) => app.element.getByRole("combobox", { name: list, exact: true }).selectOption({ label });

const failure = (app, n) => app.element.getByRole("button", { name: new RegExp(`^${n}: fails`) });

test("from y = 2x failing on 8, through the sweep, to Mirror and its proof", async ({ app }) => {
  await app.open("method=double&n=8&step=end");
  await expect(app.status).toContainText("It fails");
  await app.button("Why it works").click();
  await app.button("Last step").click();
  await expect(app.caption).toContainText("works exactly when n ÷ 6 leaves 0, 1, 4 or 5.");
  await app.button("Try every size").click();

  for (let width = 10; width > 6; width--) {
    await expect(app.caption).not.toContainText("They line up");
    await app.button("One less").click();
  }
  await expect(app.caption).toContainText("They line up! No column has both ✓ and ✕.");
  const left = async (n) => (await failure(app, n).boundingBox()).x;
  expect([await left(14), await left(20)]).toEqual([await left(8), await left(8)]);

  await failure(app, 14).click();
  await app.button("Watch the clash").click();
  await expect(app.caption).toContainText("both have x + y = 9");
  await app.page.goBack();
  await failure(app, 8).click();
  await app.button("Last step").click();
  await expect(app.caption).toContainText("On 8 × 8 that is “Mirror”");

  await app.button("See why").click();
  await app.expectState({ view: "why", method: "mirror", n: 8, step: 0, steps: 9 });
  await app.press("ArrowRight", "ArrowRight");
  await expect(app.find(".proof-lines > li")).toHaveCount(3);
  await app.press("End");
  await expect(app.caption).toContainText("works exactly when n ÷ 6 leaves 2 or 4.");
});

test("the queen's sum and difference follow a drag, a tap and the keys", async ({ app, page }) => {
  await app.open("view=why&lesson=diagonals&n=8");
  await app.cell(4, 4).hover();
  await page.mouse.down();
  await app.cell(7, 6).hover();
  await expect(app.status).toContainText("6 + 2 = 8 and 6 − 2 = 4");
  await page.mouse.up();
  await app.cell(1, 1).click();
  await expect(app.status).toContainText("1 + 8 = 9 and 1 − 8 = −7");
  await app.tabTo(app.find(".cells"));
  await app.steer("RD");
  await expect(app.status).toContainText("2 + 7 = 9 and 2 − 7 = −5");
});

test("backtracking shows its search, and jumps from solution to solution", async ({ app }) => {
  await app.open("method=backtrack&n=8&step=5");
  await expect(app.caption).toContainText("a dead end");
  await expect(app.find(".drawn text")).toHaveText(["1", "3", "5", "2", "4"]);
  await app.press("ArrowRight");
  await expect(app.find("[aria-current]")).toContainText("dead end");
  await app.button("Next solution").click();
  await expect(app.status).toContainText("Solution 1, at placement 113. A formula places 8.");
  await app.button("Next solution").click();
  await expect(app.status).toContainText("Solution 2,");
  await app.open("method=backtrack&n=30&step=end");
  await expect(app.caption).toContainText("The replay stops here");
});

test("a pupil takes a queen back in Try", async ({ app }) => {
  await app.open("view=try&method=backtrack&n=4");
  await app.cell(4, 1).click();
  await app.cell(2, 2).click();
  await expect(app.status).toContainText("Which queen must go back?");
  await app.cell(2, 2).click();
  await app.expectState({ step: 3 });
});

test("the gallery of 14,200 keeps only the rows in view, and any solution opens in Play", async ({ app }) => {
  await app.open("view=explore&n=12");
  await expect(app.status).toContainText("Solutions: 14200. Classes: 1787.");
  const list = app.element.getByRole("listbox");
  await list.evaluate((element) => (element.scrollTop = element.scrollHeight));
  await list.getByRole("option", { name: "Class 1787, step 1" }).click();
  expect(await list.getByRole("option").count()).toBeLessThan(200);
  await app.press("ArrowUp");
  await expect(app.caption).toContainText("Class 1786.");
  await app.press("Home");
  await expect(list.getByRole("option", { selected: true })).toBeInViewport();
  await app.button("Open on the puzzle board").click();
  await expect(app.status).toContainText("Solved");
});

test("the squares of order 4 are narrowed down, and the link keeps the choices", async ({ app, page }) => {
  await app.open("topic=magic&view=explore");
  await app.button("See all of order 4").click();
  await choose(app, "Properties", "Pandiagonal");
  await expect(app.status).toContainText("48 of 880");
  await app.cell(1, 1).click();
  await app.button("7").click();
  await expect(app.status).toContainText("12 of 880");
  await page.reload();
  await expect(app.status).toContainText("12 of 880");
  await expect(app.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: 7");
});

test("counting fills the chart, and can be stopped and taken up again", async ({ app }) => {
  await app.open("view=explore&lesson=count&n=8");
  await expect(app.find(".counting")).toContainText("Solutions: 92. Classes: 12.");
  await expect(app.element.getByRole("figure", { name: "Published" }).getByRole("row", { name: /^27/ })).toBeAttached();
  await app.element.getByRole("textbox", { name: "Size" }).fill("18");
  await app.press("Enter");
  await app.button("Stop").click();
  await expect(app.find(".counting")).toContainText("Stopped at");
  await app.button("Go on").click();
  await expect(app.element.getByRole("row", { name: /^15 2,279,184 285,053/ })).toBeAttached({ timeout: 60_000 });
});

test("a stopped count stays stopped after another view, another lesson and a reload", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open("view=explore&n=20");
  await app.button("Count up to 18 × 18").click();
  await app.button("Stop").click();
  await expect(app.notice).toContainText("does not take size 20, so it shows size 18");
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const view of ["Watch", "Explore"]) await app.button(view).click();
  await expect(app.button("Go on")).toBeVisible();
  for (const lesson of ["All the solutions", "Count them"]) await choose(app, "Lesson", lesson);
  await expect(app.button("Go on")).toBeVisible();
  await app.reload();
  await expect(app.find(".counting")).toContainText("You stopped the count up to 18 × 18.");
  const counted = app.element.getByRole("row", { name: /^8 92 12/ });
  await app.button("Go on").click();
  await expect(counted).toBeAttached();
  await app.reload();
  await expect(counted).toBeAttached();
});

test("stopping a count in an element stores nothing in its host's page", async ({ app, page }) => {
  await page.goto("host.html");
  await page.addScriptTag({ url: "app/zongheng.js" });
  await page.evaluate(() => (document.body.innerHTML = '<zongheng-board lesson="count" n="18"></zongheng-board>'));
  await app.button("Stop").click();
  await expect(app.button("Go on")).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("a lesson is embedded by its attributes, panels and all", async ({ app, page }) => {
  await page.goto("host.html");
  await page.addScriptTag({ url: "app/zongheng.js" });
  await page.evaluate(() => {
    document.body.innerHTML = '<zongheng-board view="why" lesson="sweep" method="double" choices="fold:6"></zongheng-board>';
  });
  await expect(app.caption).toContainText("They line up");
  await expect(failure(app, 9)).toBeVisible();
  await app.element.evaluate((element) => element.setAttribute("lesson", "diagonals"));
  await expect(app.status).toContainText("Drag the queen");
});

test("the path and the heat map are drawn over a pupil's own square", async ({ app }) => {
  await app.open("topic=magic&board=3:8,1,6,3,5,7,4,9,2");
  await app.button("Settings").click();
  await app.button("Draw the path 1, 2, 3…").click();
  await app.button("Heat map").click();
  await expect(app.find(".trail")).toHaveAttribute("d", /^M150 50m.*M250 250.*M50 150L50 250L150 150/);
  expect((await app.state()).link).toContain("path=1&heat=1");
});

test("one jump, or End, reaches the end of each gallery", async ({ app }) => {
  for (const [link, last] of [["topic=magic&lesson=gallery&n=4", 879], ["lesson=filter&n=10", 723], ["topic=magic&lesson=borders", 139]]) {
    for (const jump of [() => app.find(".thumbs").evaluate((list) => (list.scrollTop = list.scrollHeight)), () => app.find(".thumbs").press("End")]) {
      await app.open(link);
      await expect(app.find("#thumb-0")).toBeVisible();
      await jump();
      await expect(app.find(`#thumb-${last}`)).toBeInViewport({ ratio: 0.8 });
    }
  }
});
