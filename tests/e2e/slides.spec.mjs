// A replay as an animated GIF and as a deck, read back by other decoders.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { GifReader } from "omggif";
import { expect, exported, test } from "./support/app.mjs";

function slideTexts(bytes) {
  const slides = Object.entries(unzipSync(bytes)).filter(([name]) => /^ppt\/slides\/slide\d+\.xml$/.test(name));
  return slides.map(([, xml]) => [...strFromU8(xml).matchAll(/<a:t>(.*?)<\/a:t>/g)].map((match) => match[1]).join(""));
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

test("a deck of two methods has the caption of each", async ({ app, page }) => {
  const link = "method=strachey&beside=lux&n=6";
  await app.open(`${link}&step=38`);
  const captions = await app.caption.allTextContents();
  expect(captions).toHaveLength(2);
  expect(slideTexts(await exported(page, { format: "pptx", link: `${link}&from=38&to=38` }))).toEqual([captions.join("")]);
});

test("the single file saves a chosen range from its dialog, with no network", async ({ app, page }, testInfo) => {
  await page.goto(`${pathToFileURL(resolve("dist/zongheng.html"))}#method=lux&n=6`);
  await app.button("Share").click();
  await app.button("Slides").click();
  await app.element.getByLabel("From step").fill("41");
  await app.button("Save for PowerPoint").click();
  await expect(app.find("dialog .error")).toHaveText("Choose steps from 0 to 40, the smaller one first.");
  await app.element.getByLabel("From step").fill("３８");
  expect(slideTexts(readFileSync(await app.download("Save for PowerPoint", testInfo)))).toHaveLength(3);
  await expect(app.find("dialog [role=status]")).toContainText(".pptx is ready.");
});

test("a long export shows progress and can be cancelled, and a longer one is refused", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await app.open("method=siamese&n=21");
  await app.button("Share").click();
  await app.button("Slides").click();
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
