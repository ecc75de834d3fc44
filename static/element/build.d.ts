// What scripts/lib/bundle.mjs tells the loader.

type LoaderSentence = "loading" | "unsupported" | "old" | "failed" | "retry" | "crashed" | "restore";

declare const LOADER: {
  wasmFile: string;
  /** The module itself, in the single file. */
  wasmBase64?: string;
  wasmLength: number;
  sentences: Record<string, Record<LoaderSentence, string>>;
};

/** The glue reaches the module only through what `wrap` makes of its exports. */
declare function createCore(wrap: (exports: WebAssembly.Exports) => object): Core;
