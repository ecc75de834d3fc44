// What scripts/lib/bundle.mjs tells the loader.

type LoaderSentence = "loading" | "slow" | "unsupported" | "old" | "outdated" | "failed" | "retry" | "crashed" | "restore";

declare const LOADER: {
  /** The module's digest, for `fetch` to check. */
  integrity?: string;
  /** The module itself, in the single file. */
  wasmBase64?: string;
  /** Whether the app's own page is kept for use with no network. */
  isInstallable?: boolean;
  sentences: Record<string, Record<LoaderSentence, string>>;
  /** The beginning of a tag with the language that serves it, longest first. */
  languages: [string, string][];
};

/** In a build that finds its parts without addresses: the single file's encoders, and both for a bundler. */
declare const IMPORTS: { encoders?(): Promise<Encoders>; module?(): Promise<{ default: string }> };

/** The glue reaches the module only through what `wrap` makes of its exports. */
declare function createCore(wrap: (exports: WebAssembly.Exports) => object): Core;
