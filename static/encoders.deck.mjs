// Packs the frames that src/web/export/slides.rs paints into a PowerPoint deck, with a slide for
// each frame.

/* global createEncoders */

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import PptxGenJS from "pptxgenjs";

/** @typedef {{ picture: Blob, width: number, height: number, captions: string[] }} Slide */
/** @typedef {{ slides: Slide[], lang: string, showsCaptions: boolean }} Deck */

/** The slide's measures, in inches. */
const SLIDE = { width: 13.33, height: 7.5, margin: 0.3, gutter: 0.5 };
/** The compressed XML of one slide takes about this many bytes. */
const SLIDE_BYTES = 2800;
const CONTENT_TYPES = "[Content_Types].xml";

/**
 * Returns the largest font size up to `most` at which a caption should fit a box that is measured
 * in inches. PowerPoint's frame "shrink on overflow" does nothing until the text is edited.
 * @param {string} caption
 * @param {{ w: number, h: number }} box
 * @param {number} most
 */
function fontSizeFor(caption, { w, h }, most) {
  const ems = [...caption].reduce((sum, character) => sum + (character < "■" ? 0.55 : 1), 0);
  let size = most;
  // The text box has an inset of 0.1 inch, and lines are 1.2 em apart.
  while (size > 8 && Math.ceil((ems * size) / (72 * (w - 0.2))) * 1.2 * size > 72 * (h - 0.1)) size--;
  return size;
}

/**
 * Adds a slide whose picture is a placeholder that holds the slide's index.
 * @param {PptxGenJS} presentation
 * @param {Deck} deck
 * @param {number} index
 */
function addSlide(presentation, { slides, lang, showsCaptions }, index) {
  const { width, height, margin, gutter } = SLIDE;
  const frame = slides[index];
  const captions = showsCaptions ? frame.captions : [];
  // A caption stands beside a lone board, and under each of two.
  const isBeside = captions.length === 1 && frame.width < 1.5 * frame.height;
  const room = { w: (isBeside ? 0.58 : 1) * width - 2 * margin, h: (isBeside || captions.length === 0 ? 1 : 0.78) * height - 2 * margin };
  const scale = Math.min(room.w / frame.width, room.h / frame.height);
  const [w, h] = [frame.width * scale, frame.height * scale];
  const data = `image/png;base64,${btoa(String(index))}`;
  const slide = presentation.addSlide().addImage({ data, altText: frame.captions.join(" "), x: margin + (room.w - w) / 2, y: margin + (room.h - h) / 2, w, h });
  const [x, y] = isBeside ? [room.w + 2 * margin, margin] : [margin, room.h + margin];
  const box = { y, w: (width - x - margin + gutter) / captions.length - gutter, h: height - y - margin };
  const fontSize = Math.min(...captions.map((caption) => fontSizeFor(caption, box, isBeside ? 28 : 20)));
  const type = { fontSize, lang: { "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" }[lang] ?? lang };
  captions.forEach((caption, column) => slide.addText(caption, { x: x + column * (box.w + gutter), ...box, valign: "middle", fit: "shrink", ...type }));
}

/**
 * Writes the deck's file. PptxGenJS's zip is packed again, for three reasons: it declares a slide
 * master for each slide though only one exists, it has directory entries, and it takes pictures
 * only as base64.
 * @param {Deck} deck
 */
async function packDeck(deck) {
  const presentation = Object.assign(new PptxGenJS(), { layout: "LAYOUT_WIDE", title: "Zongheng", subject: "", author: "", company: "" });
  deck.slides.forEach((_, index) => addSlide(presentation, deck, index));
  const parts = unzipSync(/** @type {Uint8Array} */ (await presentation.write({ outputType: "uint8array" })), { filter: ({ name }) => !name.endsWith("/") });
  const types = strFromU8(parts[CONTENT_TYPES]).replace(/<Override PartName="\/([^"]*)"[^>]*>/g, (declaration, name) => (name in parts ? declaration : ""));
  /** @type {import("fflate").Zippable} */
  const files = { ...parts, [CONTENT_TYPES]: strToU8(types) };
  for (const name of Object.keys(parts).filter((name) => name.startsWith("ppt/media/"))) {
    const { picture } = deck.slides[Number(strFromU8(parts[name]))];
    files[name] = [new Uint8Array(await picture.arrayBuffer()), { level: 0 }];
  }
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files));
  return new Blob([bytes], { type: "application/vnd.openxmlformats-officedocument.presentationml.presentation" });
}

/** Makes the current worker answer each deck that it is sent with that deck's file. */
export function servePacking() {
  // The page hears of an uncaught error, but not of a rejected promise.
  const rethrow = (/** @type {unknown} */ error) => setTimeout(() => { throw error; });
  self.onmessage = ({ data }) => packDeck(data).then((file) => self.postMessage(file), rethrow);
}

/**
 * Runs `packDeck` in a worker, since PptxGenJS writes all the slides in one long task.
 * @param {Deck} deck
 * @param {string} [script] The encoders' frame address, if a worker may be started from it.
 * @returns {Promise<Blob>}
 */
async function packDeckInWorker(deck, script) {
  const address = script ?? URL.createObjectURL(new Blob([`(${createEncoders})()`], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;
  try {
    return await new Promise((resolve, reject) => {
      worker = new Worker(address);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      worker.postMessage(deck);
    });
  } finally {
    worker?.terminate();
    if (!script) URL.revokeObjectURL(address);
  }
}

/**
 * Returns an encoder that collects frames as slides, and packs them into a deck when it is
 * finished.
 * @type {Encoders["pptx"]}
 */
export function pptx(lang, showsCaptions, script) {
  /** @type {Deck} */
  const deck = { slides: [], lang, showsCaptions };
  return {
    async add(canvas, captions) {
      /** @type {Blob | null} */
      const picture = await new Promise((resolve) => canvas.toBlob(resolve));
      if (!picture) throw new Error("There is no memory for the slide's picture");
      deck.slides.push({ picture, width: canvas.width, height: canvas.height, captions });
      return picture.size + SLIDE_BYTES;
    },
    // A host's content security policy may forbid the worker, and the deck is then packed in the
    // page.
    finish: () => packDeckInWorker(deck, script).catch(() => packDeck(deck)),
  };
}
