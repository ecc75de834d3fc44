// A replay as an animated GIF and as a deck, read back by other decoders.

import { readFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { GifReader } from "omggif";
import { expect, exported, test } from "./support/app.mjs";

function slideTexts(bytes) {
  const slides = Object.entries(unzipSync(bytes)).filter(([name]) => /^ppt\/slides\/slide\d+\.xml$/.test(name));
  return slides.map(([, xml]) => [...strFromU8(xml).matchAll(/<a:t>(.*?)<\/a:t>/g)].map((match) => match[1]).join("").replaceAll("\u00a0", " "));
}

/** Checks that the parts which a deck declares or refers to are there, and that it has no directory entries. */
function expectWholePackage(bytes) {
  const parts = unzipSync(bytes);
  const values = (name, attribute) => [...strFromU8(parts[name]).matchAll(new RegExp(` ${attribute}="(.*?)"`, "g"))].map((match) => match[1]);
  const declared = values("[Content_Types].xml", "PartName").map((name) => name.slice(1));
  const relations = Object.keys(parts).filter((name) => name.endsWith(".rels"));
  const targets = relations.flatMap((name) => values(name, "Target").map((target) => posix.join(name, "../..", target)));
  expect(declared).toContain("ppt/slideMasters/slideMaster1.xml");
  expect([...declared, ...targets].filter((name) => !(name in parts))).toEqual([]);
  expect(Object.keys(parts).filter((name) => name.endsWith("/"))).toEqual([]);
  const pictures = targets.filter((name) => name.includes("media/")).map((name) => Buffer.from(parts[name]));
  expect(pictures.map((png) => png.toString("latin1", 1, 4))).toEqual(slideTexts(bytes).map(() => "PNG"));
  return pictures;
}

/** Returns a function that tells how many files the page's workers have sent it since. */
async function countWorkerFiles(page) {
  const files = await page.evaluateHandle(() => {
    const seen = [];
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => data instanceof Blob && seen.push(data));
      }
    };
    return seen;
  });
  return () => files.evaluate((seen) => seen.length);
}

async function openSlides(app, link) {
  await app.open(link);
  await app.button("Share").click();
  await app.button("Slides").click();
}

/** The pauses, and the picture as it stands after the last frame. */
function played(bytes) {
  const gif = new GifReader(bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const delays = Array.from({ length: gif.numFrames() }, (_, frame) => (gif.decodeAndBlitFrameRGBA(frame, pixels), gif.frameInfo(frame).delay));
  return { delays, pixels, height: gif.height };
}

test("a GIF moves between its pauses, and ends on the last step's own picture", async ({ app, page }) => {
  await app.open();
  const gif = async (range, more) => played(await exported(page, { format: "gif", link: `method=siamese&n=5&${range}`, ...more }));
  const [moving, still] = [await gif("from=1&to=4"), await gif("from=4&to=4")];
  expect(moving.delays.filter((delay) => delay >= 100)).toHaveLength(4);
  expect(moving.delays.length).toBeGreaterThan(30);
  // Only the smoothed edges may differ, since each frame has a palette of its own.
  expect(moving.pixels.filter((value, place) => value !== still.pixels[place]).length / still.pixels.length).toBeLessThan(0.02);
  expect((await gif("from=4&to=4", { captions: false })).height).toBeLessThan(still.height);
});

for (const link of ["method=mirror&n=14&from=11&to=12", "method=strachey&n=6&from=38&to=39"]) {
  test(`no moving piece crosses the edge of a GIF of ${link}`, async ({ app, page }) => {
    await app.open();
    const gif = new GifReader(await exported(page, { format: "gif", link, captions: false }));
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    const colours = new Uint32Array(pixels.buffer);
    const isOnEdge = (place) => place < gif.width || place >= colours.length - gif.width || (place + 1) % gif.width < 2;
    expect(gif.numFrames()).toBeGreaterThan(10);
    for (let frame = 0; frame < gif.numFrames(); frame++) {
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      expect(new Set(colours.filter((_, place) => isOnEdge(place))).size, `colours on the edge of frame ${frame}`).toBe(1);
    }
  });
}

test("a deck has a slide for each step, with its caption as text", async ({ app, page }) => {
  await app.open("method=siamese&n=5&step=3&lang=zh-Hant");
  const texts = slideTexts(await exported(page, { format: "pptx", link: "method=siamese&n=5&from=3&to=8", lang: "zh-Hant" }));
  expect(new Set(texts).size).toBe(6);
  expect(texts[0]).toBe((await app.state()).caption);
});

test("a deck has every part that it declares, and each step's picture with its caption as alt text", async ({ app, page }) => {
  await app.open();
  const link = "method=double&n=8";
  const packedInWorkers = await countWorkerFiles(page);
  const [captioned, bare] = [await exported(page, { format: "pptx", link }), await exported(page, { format: "pptx", link, captions: false })];
  expect(await packedInWorkers()).toBe(2);
  for (const deck of [captioned, bare]) {
    const slides = Object.entries(unzipSync(deck)).filter(([name]) => /^ppt\/slides\/slide\d+\.xml$/.test(name));
    const altTexts = slides.map(([, xml]) => /descr="(.*?)"/.exec(strFromU8(xml))[1]);
    expect(altTexts.map((text) => text.replaceAll("\u00a0", " "))).toEqual(slideTexts(captioned));
    expect(altTexts.join()).toContain("(5,\u00a01)");
  }
  expect(slideTexts(bare).join("")).toBe("");
  const [alone] = expectWholePackage(await exported(page, { format: "pptx", link: `${link}&from=5&to=5` }));
  expect(expectWholePackage(captioned).findIndex((png) => png.equals(alone))).toBe(5);
});

test.describe(() => {
  test.use({ expectedErrors: /worker-src/ });
  test("a deck is made where workers are forbidden", async ({ app, page }) => {
    await page.route("**/index.html", (route) => route.fulfill({ path: "dist/index.html", headers: { "Content-Security-Policy": "worker-src 'none'" } }));
    await app.open();
    expect(expectWholePackage(await exported(page, { format: "pptx", link: "method=siamese&n=3&to=2" }))).toHaveLength(3);
  });
});

test("the size that the dialog expects is near the file's", async ({ app }, testInfo) => {
  await openSlides(app, "method=siamese&n=5");
  for (const [name, format] of [["Save as an animated GIF", "gif"], ["Save for PowerPoint", "pptx"]]) {
    await expect(app.button(name)).toHaveAccessibleDescription(/^About [\d.]+ MB$/, { timeout: 60_000 });
    const expected = 1e6 * Number(/[\d.]+/.exec(await app.find(`#size-of-${format}`).textContent()));
    const [download] = await Promise.all([app.page.waitForEvent("download", { timeout: 60_000 }), app.button(name).click()]);
    await download.saveAs(testInfo.outputPath(format));
    expect(Math.abs(expected / readFileSync(testInfo.outputPath(format)).length - 1), format).toBeLessThan(0.3);
  }
});

test("an export goes on in another tab and with the dialog closed", async ({ app, page }) => {
  await openSlides(app, "method=siamese&n=3");
  // The pictures wait, so that the export cannot end before the dialog is closed.
  const release = await page.evaluateHandle(() => {
    const [{ promise, resolve }, { toBlob }] = [Promise.withResolvers(), HTMLCanvasElement.prototype];
    HTMLCanvasElement.prototype.toBlob = function (report) {
      promise.then(() => toBlob.call(this, report));
    };
    return resolve;
  });
  await app.button("Save for PowerPoint").click();
  await app.button("Link").click();
  await expect(app.find("dialog progress")).toBeVisible();
  await app.press("Escape");
  await app.button("Share").click();
  await expect(app.find("dialog progress")).toBeVisible();
  await app.press("Escape");
  await expect(app.find("dialog")).toBeHidden();
  const [download] = await Promise.all([page.waitForEvent("download"), release.evaluate((resolve) => resolve())]);
  expect(slideTexts(readFileSync(await download.path()))).toHaveLength(10);
});

test("a deck of two methods has the caption of each", async ({ app, page }) => {
  const link = "method=strachey&beside=lux&n=6";
  await app.open(`${link}&step=38`);
  const captions = await app.caption.allTextContents();
  expect(captions).toHaveLength(2);
  expect(slideTexts(await exported(page, { format: "pptx", link: `${link}&from=38&to=38` }))).toEqual([captions.join("")]);
});

test("the single file saves a chosen range from its dialog, with no network", async ({ app, page }, testInfo) => {
  await page.goto(`${pathToFileURL(resolve("dist/zongheng.html"))}#method=lux&n=6`);
  const packedInWorkers = await countWorkerFiles(page);
  await app.button("Share").click();
  await app.button("Slides").click();
  await app.element.getByLabel("From step").fill("41");
  await app.button("Save for PowerPoint").click();
  await expect(app.find("dialog .error")).toHaveText("Choose steps from 0 to 40, the smaller one first.");
  await app.element.getByLabel("From step").fill("３８");
  expect(slideTexts(readFileSync(await app.download("Save for PowerPoint", testInfo)))).toHaveLength(3);
  await expect(app.find("dialog [role=status]")).toContainText(".pptx is ready.");
  expect(await packedInWorkers()).toBe(1);
});

test("a long export shows progress and can be cancelled, and a longer one is refused", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await openSlides(app, "method=siamese&n=21");
  await app.button("Save as an animated GIF").click();
  await expect(app.find("dialog progress")).not.toHaveAttribute("value", "0");
  await expect(app.button("Save for PowerPoint")).toBeDisabled();
  await app.button("Cancel").click();
  await expect(app.find("dialog progress")).toBeHidden();
  await expect(app.find("dialog [role=status]")).toHaveText("Cancelled. No file was made.");

  const codes = await page.evaluate(() => {
    const stop = new AbortController();
    const tries = [{ link: "method=siamese&n=21", signal: stop.signal, onProgress: () => stop.abort() }, { link: "method=siamese&n=23" }, { link: "board=4" }];
    return Promise.all(tries.map((options) => Zongheng.export({ format: "gif", ...options }).catch((error) => error.code)));
  });
  expect([codes, downloads]).toEqual([["cancelled", "too-large", "not-exportable"], []]);
});
