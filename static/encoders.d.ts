// What src/web/export/slides.rs asks of an encoder, and the part of gifenc that is used.

type Encoders = Record<"gif" | "pptx", (lang: string) => {
  add(canvas: HTMLCanvasElement, captions: string[], millis: number): void;
  finish(): Promise<Blob>;
}>;

declare module "gifenc" {
  function nearestColorIndex(palette: number[][], colour: number[]): number;
  function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
