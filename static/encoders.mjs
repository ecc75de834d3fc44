// Packs painted frames into a GIF or a deck. It is bundled apart, and loaded only when it is needed.

import { GIFEncoder, nearestColorIndex } from "gifenc";
import PptxGenJS from "pptxgenjs";

/** @param {number} pixel */
const rgb = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** @type {Encoders["gif"]} */
export function gif() {
  const encoder = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  let previous;
  return {
    add(canvas, _captions, delay) {
      const { width, height } = canvas;
      const pixels = new Uint32Array(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(0, 0, width, height).data.buffer);
      // Pixels that stay as they were are transparent, which keeps the file small.
      /** @type {Map<number, number[]>} */
      const changes = new Map();
      for (let place = 0; place < pixels.length; place++) {
        const pixel = pixels[place];
        if (pixel !== previous?.[place] && !changes.get(pixel)?.push(place)) changes.set(pixel, [place]);
      }
      // The commonest colours stay exact. A quantizer would average them, and moving pieces would leave trails.
      const colours = [...changes].sort(([, one], [, other]) => other.length - one.length);
      const palette = colours.slice(0, 255).map(([pixel]) => rgb(pixel));
      const indices = new Uint8Array(pixels.length).fill(palette.length);
      for (const [pixel, places] of colours) {
        const index = nearestColorIndex(palette, rgb(pixel));
        for (const place of places) indices[place] = index;
      }
      encoder.writeFrame(indices, width, height, { palette: [...palette, [0, 0, 0]], delay, transparent: true, transparentIndex: palette.length, dispose: 1 });
      previous = pixels;
    },
    async finish() {
      encoder.finish();
      return new Blob([encoder.bytesView()], { type: "image/gif" });
    },
  };
}

/** In inches. */
const SLIDE = { width: 13.33, height: 7.5, margin: 0.3, gutter: 0.5 };

/** @type {Encoders["pptx"]} */
export function pptx(lang) {
  const deck = Object.assign(new PptxGenJS(), { layout: "LAYOUT_WIDE", title: "Zongheng", subject: "", author: "", company: "" });
  const { width, height, margin, gutter } = SLIDE;
  return {
    add(canvas, captions) {
      // A caption stands beside a lone board, and under each of two.
      const isBeside = captions.length === 1 && canvas.width < 1.5 * canvas.height;
      const room = { w: (isBeside ? 0.58 : 1) * width - 2 * margin, h: (isBeside || captions.length === 0 ? 1 : 0.78) * height - 2 * margin };
      const scale = Math.min(room.w / canvas.width, room.h / canvas.height);
      const [w, h] = [canvas.width * scale, canvas.height * scale];
      const slide = deck.addSlide().addImage({ data: canvas.toDataURL(), altText: captions.join(" "), x: margin + (room.w - w) / 2, y: margin + (room.h - h) / 2, w, h });
      const [x, y] = isBeside ? [room.w + 2 * margin, margin] : [margin, room.h + margin];
      const type = { fontSize: isBeside ? 28 : 20, lang: { "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" }[lang] ?? lang };
      const box = { y, w: (width - x - margin + gutter) / captions.length - gutter, h: height - y - margin };
      captions.forEach((caption, place) => slide.addText(caption, { x: x + place * (box.w + gutter), ...box, valign: "middle", fit: "shrink", ...type }));
    },
    async finish() {
      const bytes = /** @type {ArrayBuffer} */ (await deck.write({ outputType: "arraybuffer" }));
      return new Blob([bytes], { type: "application/vnd.openxmlformats-officedocument.presentationml.presentation" });
    },
  };
}
