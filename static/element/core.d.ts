// Declares the build's constants and the WebAssembly module's exports. scripts/lib/bundle.mjs puts
// the constants and wasm-bindgen's glue in front of the files in this folder.

/** Holds the build's id, and the link keys that the element observes as attributes. */
declare const BUILD: {
  id: string;
  keys: string[];
};

/** Returns a new copy of wasm-bindgen's glue, which has not been started yet. */
declare function createCore(): Core;

/** A `Core` is wasm-bindgen's glue with the exports of src/web. Calling it starts the module. */
interface Core {
  (options: { module_or_path: BufferSource | WebAssembly.Module }): Promise<unknown>;
  Instance: { new (host: HTMLElement, page: string, link?: string): Instance; styles(): string };
  initSync(options: { module: WebAssembly.Module }): unknown;
  construct(options: object): object;
  check(options: object): object;
  exportFile(options: object): Promise<Blob>;
  complete(options: object, onAnswer: (answer: object) => void): { free(): void };
  analyse(options: object, onAnswer: (answer: object) => void): { free(): void };
  prove(options: object, onAnswer: (answer: object) => void): { free(): void };
  count(options: object, onAnswer: (answer: object) => void): { free(): void };
}

/** An `Instance` is one board in the module. src/web/instance.rs documents its methods. */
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
