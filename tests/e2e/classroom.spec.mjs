import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Board, expect, test } from "./support/app.mjs";

test("the Share dialog's choices reach its preview, and its code works in a page", async ({ app, page }) => {
  await app.open("method=siamese&n=5");
  await app.button("Share").click();
  await app.button("Embed").click();
  await page.getByLabel("From step").fill("5");
  await page.getByLabel("To step").fill("9");
  await page.getByLabel("Autoplay").selectOption("1");
  await app.find("dialog").getByLabel("Language").selectOption("zh-Hans");
  await expect(app.find("zongheng-board .caption")).toContainText("右上");
  const codes = await Promise.all(["As a frame", "As an element"].map((label) => page.getByLabel(label).inputValue()));
  await app.button("QR code").click();
  expect((await app.find(".qr").boundingBox()).height).toBeGreaterThan(500);

  await page.route("**/pasted.html", (route) => route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${codes.join("").replace("540", "320")}` }));
  await page.goto("pasted.html");
  for (const board of [app, new Board(page, page.frameLocator("iframe").locator("zongheng-board"))]) {
    await expect.poll(async () => (await board.state())?.link).toMatch(/step=9&from=5&to=9&lang=zh-Hans/);
    await expect(board.find(".header")).toHaveCount(0);
  }
});

test("a step is saved as SVG that opens alone, as PNG, and as text", async ({ app, page }, info) => {
  await app.open("method=siamese&n=3&step=4&theme=dark");
  await app.button("Share").click();
  await app.button("Save").click();
  await page.getByLabel("Format").selectOption("csv");
  expect(readFileSync(await app.download("Save the text below", info), "utf8")).toBe(".,1,.\r\n3,.,.\r\n4,.,2\r\n");
  const png = readFileSync(await app.download("Save as PNG", info));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2560]);

  await page.goto(String(pathToFileURL(await app.download("Save as SVG", info))));
  await expect(page.locator(".piece text")).toHaveText(["1", "2", "3", "4"]);
  await expect(page.locator(".piece text").first()).toHaveCSS("fill", "rgb(31, 35, 43)");
  await expect(page.locator(".frame")).toHaveCSS("fill", "none");
});

const sizesOfPages = async (page) => [...(await page.pdf({ preferCSSPageSize: true })).toString("latin1").matchAll(/MediaBox \[0 0 (\d+)/g)].map(([, width]) => Number(width));

for (const [paper, width] of [["a4", 594], ["letter", 612]]) {
  test(`a worksheet prints on ${paper}, one sheet to a page, and its link makes it again`, async ({ app, page }) => {
    const title = "<b>五年级</b> & 100% _fun_";
    await app.open("topic=magic&n=4");
    await app.button("Share").click();
    await app.button("Print").click();
    await page.getByLabel("Your own title").fill(title);
    await page.getByLabel("Paper").selectOption(paper);
    await page.getByLabel("Puzzles").selectOption("7");
    await app.button("Make the worksheet").click();
    // Two versions of two pages each, and then their keys.
    await expect(app.find(".paper")).toHaveCount(8);
    await expect(app.find(".name-line")).toHaveCount(4);
    const boards = await app.find(".pieces").allTextContents();
    expect(new Set(boards).size).toBeGreaterThan(20);
    expect((await sizesOfPages(page)).map((own) => Math.abs(own - width) < 2)).toEqual(Array(8).fill(true));

    const link = await page.getByLabel("Link").inputValue();
    expect(link).not.toContain("%");
    await app.open(link.split("#")[1]);
    await expect(app.find(".pieces")).toHaveText(boards);
    await expect(app.find("h2 span").first()).toHaveText(title);
  });
}

test("a replay prints as a strip of its phases", async ({ app, page }) => {
  await app.open("method=yang-hui&n=5&print=strip");
  await expect(app.find("figcaption")).toHaveText([/The diamond/, /Top and bottom/, /Left and right/, /The corners/]);
  expect(await sizesOfPages(page)).toHaveLength(1);
});

test("the longest title keeps a worksheet to its pages", async ({ app, page }) => {
  const puzzles = Array(6).fill("3:8g,1,6,3,5,7,4,9,2~numbers=any~sum=15").join(";");
  for (const paper of ["a4", "letter"]) {
    await app.open(`topic=magic&print=worksheet&paper=${paper}&title=${"题".repeat(200)}&puzzles=${puzzles}`);
    await expect(app.find("h2 span").first()).toHaveText("题".repeat(200));
    expect(await sizesOfPages(page)).toHaveLength(2);
  }
});
