// Declares the interface that src/web/export/slides.rs expects of an encoder, and the part of the
// gifenc library that is used.

/** Maps each format to the function that creates its encoder. */
type Encoders = Record<"gif" | "pptx", (lang: string, showsCaptions: boolean, workerScript?: string) => {
  /** Adds the canvas as a frame, and resolves to the number of bytes that it adds to the file. */
  add(canvas: HTMLCanvasElement, captions: string[], millis: number): Promise<number>;
  finish(): Promise<Blob>;
}>;

/**
 * Returns the encoders. scripts/lib/bundle.mjs wraps them in this function, so that its source text
 * can start a worker.
 */
declare function createEncoders(): Encoders;

declare module "gifenc" {
  function nearestColorIndex(palette: number[][], colour: number[]): number;
  function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
