// Constructions on other numbers, the birthday square, and lines in groups.

import { expect, test } from "./support/app.mjs";

test("numbers typed in Watch are built, and survive Back and a reload", async ({ app, page }) => {
  await app.open("topic=magic&method=siamese&n=3&step=9");
  await page.getByLabel("Numbers", { exact: true }).fill("2, 4, ..., 18");
  await page.keyboard.press("Enter");
  await expect(app.find(".status")).toContainText("adds up to 30");
  await expect(page).toHaveURL(/numbers=2,4,\.\.\.,18/);
  await app.reload();
  await expect(app.find(".status")).toContainText("adds up to 30");
  await page.goBack();
  await expect(app.find(".status")).toContainText("adds up to 15");
  await expect(page.getByLabel("Numbers", { exact: true })).toHaveValue("1, 2, …, 9");
});

test("a birthday is printed, and is in neither the address nor storage", async ({ app, page }) => {
  await app.open("topic=magic&lesson=new-squares&step=7");
  await page.getByLabel("Birthday", { exact: true }).fill("2014-03-27");
  await expect(app.find(".status")).toContainText("adds up to 64");
  await page.getByRole("button", { name: "Print the square" }).click();
  await expect(app.find(".paper")).toContainText("My birthday square");
  await expect(page).toHaveURL(/print=board/);
  expect(await page.evaluate(() => JSON.stringify([location.hash, history.state, { ...localStorage }]))).not.toMatch(/birthday|2014,3/);
  await page.goBack();
  await expect(app.find(".status")).toContainText("adds up to 64");
  await page.getByRole("button", { name: /^Forget/ }).click();
  await expect(page.getByLabel("Birthday", { exact: true })).toHaveValue("");
});

test("scripts construct with other numbers, and analyse groups and primes", async ({ app, page }) => {
  await app.open("topic=magic&n=3");
  const results = await page.evaluate(async () => {
    const top = (numbers) => {
      try {
        return [...Zongheng.construct({ topic: "magic", method: "siamese", n: 3, numbers }).rows[0]];
      } catch (error) {
        return error.code;
      }
    };
    const groups = [{ lines: [[0, 1], [2, 3]], sum: 5 }, { lines: [[0, 2]] }];
    const grouped = await Zongheng.analyse({ topic: "figure", groups, numbers: "1-4" });
    const primes = await Zongheng.analyse({ topic: "figure", figure: "triangle-6", numbers: "primes" });
    const rectangle = await Zongheng.analyse({ topic: "magic", n: 4, rows: 2, cells: [1, 7, 6, null, null, null, null, null] });
    return {
      tops: ["2,4,...,18", "1/2,1,...", [1, 2, 3, 4, 5, 6, 7, 8, 10], "1-8"].map(top),
      grouped: [grouped.count, grouped.unique].map(String),
      primes: [primes.count, primes.searchedUpTo, primes.notes.length],
      rectangle: rectangle.example,
    };
  });
  expect(results).toEqual({
    tops: [[16, 2, 12], [4, "1/2", 3], "unreadable", "unreadable"],
    grouped: ["8", "4"],
    primes: [null, 173, 1],
    rectangle: [1, 7, 6, 4, 8, 2, 3, 5],
  });
});
