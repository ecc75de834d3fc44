// What scripts/lib/bundle.mjs puts in front of the files in this folder.

declare const BUILD: {
  id: string;
  keys: string[];
};

/** The glue from wasm-bindgen, wrapped in a function. */
declare function createCore(): Core;

/** The exports of src/web. */
interface Core {
  (options: { module_or_path: BufferSource | WebAssembly.Module }): Promise<unknown>;
  Instance: { new (host: HTMLElement, page: string, link?: string): Instance; styles(): string };
  initSync(options: { module: WebAssembly.Module }): unknown;
  construct(options: object): object;
  check(options: object): object;
  exportFile(options: object): Promise<Blob>;
  complete(options: object, onAnswer: (answer: object) => void): { free(): void };
  analyse(options: object, onAnswer: (answer: object) => void): { free(): void };
  count(options: object, onAnswer: (answer: object) => void): { free(): void };
}

interface Instance {
  mount(parent: Node): void;
  unmount(): void;
  attributeChanged(name: string): void;
  state(): Zongheng.State;
  free(): void;
  open(link: string): void;
  setShown(isShown: boolean): void;
  restartAutoplay(): void;
  seek(step: number): void;
  play(): void;
  pause(): void;
}
