// What scripts/lib/bundle.mjs tells the loader.

/** The size in bytes of `zongheng.wasm`. */
declare const WASM_LENGTH: number;
