// What src/web/export/slides.rs asks of an encoder, and the part of gifenc that is used.

type Encoders = Record<"gif" | "pptx", (lang: string, showsCaptions: boolean, workerScript?: string) => {
  /** Adds the canvas as a frame, and resolves to the number of bytes that it adds to the file. */
  add(canvas: HTMLCanvasElement, captions: string[], millis: number): Promise<number>;
  finish(): Promise<Blob>;
}>;

/** scripts/lib/bundle.mjs wraps the encoders in this function, so that its source can start a worker. */
declare function createEncoders(): Encoders;

declare module "gifenc" {
  function nearestColorIndex(palette: number[][], colour: number[]): number;
  function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
