// Five whole tasks, from start to finish, as their users would do them.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Board, expect, test } from "./support/app.mjs";

const list = (app, name) => app.element.getByRole("combobox", { name, exact: true });

test.describe(() => {
  test.use({ locale: "zh-CN", viewport: { width: 1024, height: 768 }, offline: true });
  test("a teacher presents offline with a clicker, and changes method without leaving", async ({ app, page }) => {
    await page.goto(String(pathToFileURL("dist/zongheng.html")));
    await app.link("奇数阶").click();
    for (const size of [4, 5]) {
      await app.button("增大").click();
      await app.expectState({ n: size });
    }
    await app.button("放映").click();
    await app.press("PageDown", ".");
    await expect(app.status).toContainText("2");
    await app.cell(5, 4).click();
    await app.expectState({ view: "try", step: 2 });
    await app.press(".", "PageDown", "PageDown", "PageUp");
    await app.expectState({ view: "watch", step: 3 });

    await app.button("方法和大小").click();
    await list(app, "方法").selectOption("strachey");
    await expect(app.notice).toContainText("6");
    await list(app, "并排比较").selectOption("lux");
    await app.button("增大").click();
    await app.press("PageDown", "PageDown");
    await app.expectState({ method: "strachey", n: 10, step: 2 });
    await expect(app.find(".panel")).toHaveCount(0);
    await app.press("End");
    await expect(app.find(".status.good")).toHaveCount(2);
  });
});

test.describe(() => {
  test.use({ locale: "zh-TW", viewport: { width: 820, height: 1180 }, hasTouch: true });
  test("a pupil on a tablet gets stuck, takes a hint, finds where y = 2x fails, and saves the figure", async ({ app }, info) => {
    await app.open("topic=queens");
    await app.button("做題").tap();
    await app.button("放大").tap();
    await app.button("放大").tap();
    for (const [x, y] of [[1, 1], [2, 3], [3, 5], [4, 2], [5, 4]]) await app.cell(9 - y, x).tap();
    await app.expectBoard("8:1-1,2-3,3-5,4-2,5-4");
    await app.button("提示").tap();
    await expect(app.button("照著做")).toBeVisible();
    await app.button("照著做").tap();

    await app.button("為什麼").tap();
    await app.find(".research-steps > button").nth(1).click();
    await app.element.getByRole("button", { name: /^8：不行/ }).tap();
    await expect(app.find(".ring")).toHaveCount(6);
    await app.button("看看哪裡衝突").tap();
    await expect(app.caption).toContainText("x + y = 6");
    await app.button("設定").tap();
    await app.button("分享").tap();
    await app.button("儲存").tap();
    await expect(app.find(".preview .ring")).toHaveCount(2);
    expect(readFileSync(await app.download("儲存為 PNG 圖", info)).subarray(1, 4).toString()).toBe("PNG");
  });
});

test("a teacher types a textbook's square, locks it, shares it, and prints it with its key", async ({ app, page }) => {
  await app.open("topic=magic&view=play&n=3");
  for (const [row, column, number] of [[1, 1, "16"], [2, 2, "10"], [2, 3, "14"]]) {
    await app.cell(row, column).click();
    await page.keyboard.type(number);
  }
  await app.menu("Set the task…");
  await app.button("Apply").click();
  await app.expectBoard("3:16g,,,,10g,14g");
  await app.button("Share").click();
  await expect(page.getByLabel("Link to the task")).toHaveValue(/board=3:16g,,,,10g,14g/);
  await app.button("Print").click();
  await app.button("This task, with its answer key").click();
  await expect(app.find(".pieces")).toHaveText(["161014", "16212610148184"]);
  await app.open((await page.getByLabel("Link").inputValue()).split("#")[1]);
  await expect(app.find(".paper")).toHaveCount(2);
});

test("a task with no answer is printed, and its key says so", async ({ app }) => {
  await app.open("topic=magic&board=3:1g&numbers=1-9");
  for (const name of ["Share", "Print", "This task, with its answer key"]) await app.button(name).click();
  await expect(app.find("figcaption")).toHaveText([/Use each of 1 to 9/, /There is no solution/]);
});

test("a webmaster pastes the manual's first frame, which loops over its range", async ({ page, site }) => {
  const [frame] = /<iframe[^]*?<\/iframe>/.exec(readFileSync("docs/embedding.md", "utf8"));
  await page.goto("host.html");
  await page.evaluate((html) => {
    window.steps = [];
    addEventListener("message", ({ data }) => data.type === "zongheng-step" && window.steps.push(data.state.step));
    document.body.innerHTML = html;
  }, frame.replace("https://your.site/zongheng/", `${site.origin}/lessons/app/`).replace("loop=1", "loop=1&speed=8"));
  await expect.poll(() => page.evaluate(() => window.steps.join(" ")), { timeout: 30_000 }).toContain("9 10 5 6");
  await expect(new Board(page, page.frameLocator("iframe").locator("zongheng-board")).button("Pause")).toBeVisible();
});

test("by keys and the accessibility tree alone, a pupil follows a replay and solves a puzzle", async ({ app, page }) => {
  const grid = page.getByRole("grid");
  await app.open("method=siamese&n=3");
  await app.tabTo(app.button("Next step"));
  await app.press("Enter", "Enter");
  await expect(page.locator(".caption[aria-live]")).toContainText("2 wraps to the bottom");
  await expect(grid.getByRole("gridcell", { name: "Row 3, column 3: 2" })).toBeAttached();
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("aria-valuetext", "Step 2 of 9");

  await app.open("topic=magic&board=3:8g,1g,6g,3g,,7g,4g,,2g");
  await app.tabTo(grid);
  const names = [...(await grid.ariaSnapshot()).matchAll(/gridcell "Row (\d), column (\d): (\w+)/g)].map(([, row, column, text]) => ({ row, column, text }));
  const sum = (row) => names.filter((cell) => cell.row === row).reduce((total, { text }) => total + (Number(text) || 0), 0);
  await app.steer("RD");
  for (const { row, column } of names.filter(({ text }) => text === "empty")) {
    await expect(page.locator(`#${await grid.getAttribute("aria-activedescendant")}`)).toHaveAccessibleName(`Row ${row}, column ${column}: empty`);
    await page.keyboard.type(`${sum("1") - sum(row)}\n`);
    await expect(grid.getByRole("gridcell", { name: `Row ${row}, column ${column}: empty` })).toHaveCount(0);
  }
  await expect(page.locator(".caption[aria-live]")).toContainText("Well done!");
});
