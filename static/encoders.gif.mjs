// Packs the frames that src/web/export/slides.rs paints into an animated GIF. Each frame after the
// first holds only the rectangle that changed.

import { GIFEncoder, nearestColorIndex } from "gifenc";

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/** A frame's position follows its 8-byte graphic control extension and a 1-byte separator. */
const POSITION_OFFSET = 9;
/** One of a palette's 256 entries is kept for transparency. */
const MOST_COLOURS = 255;

/**
 * Returns the red, green and blue of a pixel that was read as one 32-bit number.
 * @param {number} pixel
 */
const rgb = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * Returns the smallest rectangle that holds every changed pixel, or one pixel if none changed.
 * @param {Int32Array} pixels
 * @param {Int32Array} previous
 * @param {number} width
 * @returns {Box}
 */
function changedBox(pixels, previous, width) {
  let [left, right, top, bottom] = [width, 0, -1, 0];
  for (let y = 0, row = 0; row < pixels.length; y++, row += width) {
    let first = 0;
    while (first < width && pixels[row + first] === previous[row + first]) first++;
    if (first === width) continue;
    let last = width - 1;
    while (pixels[row + last] === previous[row + last]) last--;
    [left, right, top, bottom] = [Math.min(left, first), Math.max(right, last), top < 0 ? y : top, y];
  }
  return top < 0 ? { left: 0, top: 0, width: 1, height: 1 } : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/**
 * Returns a palette for the changed pixels in a box, and each pixel's index in it.
 * Unchanged pixels get the index after the last colour, which is transparent.
 * @param {Int32Array} pixels
 * @param {Int32Array} previous
 * @param {number} width
 * @param {Box} box
 */
function indexed(pixels, previous, width, box) {
  /** @type {Map<number, { count: number, runs: number[] }>} Each run is a start and an end within the box. */
  const colours = new Map();
  for (let y = 0; y < box.height; y++) {
    const row = (box.top + y) * width + box.left;
    for (let x = 0; x < box.width; ) {
      const start = x++;
      const pixel = pixels[row + start];
      if (pixel === previous[row + start]) continue;
      while (x < box.width && pixels[row + x] === pixel && previous[row + x] !== pixel) x++;
      let colour = colours.get(pixel);
      if (!colour) colours.set(pixel, (colour = { count: 0, runs: [] }));
      colour.count += x - start;
      colour.runs.push(y * box.width + start, y * box.width + x);
    }
  }
  // The commonest colours stay exact. A quantizer would average them, and moving pieces would leave
  // trails.
  const ranked = [...colours].sort(([, one], [, other]) => other.count - one.count);
  const palette = ranked.slice(0, MOST_COLOURS).map(([pixel]) => rgb(pixel));
  const indices = new Uint8Array(box.width * box.height).fill(palette.length);
  ranked.forEach(([pixel, { runs }], rank) => {
    const index = rank < MOST_COLOURS ? rank : nearestColorIndex(palette, rgb(pixel));
    for (let run = 0; run < runs.length; run += 2) indices.fill(index, runs[run], runs[run + 1]);
  });
  return { palette, indices };
}

/**
 * Returns an encoder that appends each frame to a GIF as the frame is added.
 * @type {Encoders["gif"]}
 */
export function gif() {
  const encoder = GIFEncoder();
  /** @type {Int32Array | undefined} */
  let previous;
  return {
    async add(canvas, _captions, delay) {
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      const pixels = new Int32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      // The canvas is opaque, so every pixel of the first frame differs from zero.
      previous ??= new Int32Array(pixels.length);
      const box = changedBox(pixels, previous, canvas.width);
      const { palette, indices } = indexed(pixels, previous, canvas.width, box);
      previous = pixels;

      const start = encoder.bytesView().length;
      encoder.writeFrame(indices, box.width, box.height, { palette: [...palette, [0, 0, 0]], delay, transparent: true, transparentIndex: palette.length, dispose: 1 });
      const frame = encoder.bytesView().subarray(start);
      // gifenc puts every frame at the top left, which is right only for the first.
      if (start > 0) frame.set([box.left & 255, box.left >> 8, box.top & 255, box.top >> 8], POSITION_OFFSET);
      return frame.length;
    },
    async finish() {
      encoder.finish();
      return new Blob([encoder.bytesView()], { type: "image/gif" });
    },
  };
}
