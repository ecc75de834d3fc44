// Works out why the WebAssembly module did not start, and detects when it crashes. loader.js and
// element.js act on the result.

/**
 * Returns whether an empty module compiles. A browser setting, or a host's content security policy,
 * may forbid even that.
 */
function allowsWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/**
 * Returns whether the browser has `<dialog>`, the newest feature that the app needs and that
 * compiling the module does not test. See docs/browsers.md.
 */
function hasModernFeatures() {
  return typeof HTMLDialogElement === "function";
}

/**
 * Returns the id of the loader's message that explains a failure to start.
 * @param {unknown} error The error that stopped the module from starting.
 * @returns {"unsupported" | "old" | "outdated" | "failed"}
 */
function failureKind(error) {
  if (!allowsWebAssembly()) return "unsupported";
  if (error instanceof OutdatedScript) return "outdated";
  // The module's digest was checked, so a compile error means an old browser and not a damaged
  // file.
  return !hasModernFeatures() || error instanceof WebAssembly.CompileError ? "old" : "failed";
}

/**
 * Wraps each exported function so that the first exception calls `onCrash`. A panic, a trap or any
 * exception leaves Rust without running destructors, so the module's state can no longer be
 * trusted. Its timers and listeners remain, but the wrapped functions do nothing from then on.
 * @param {WebAssembly.Exports} exports
 * @param {() => void} onCrash
 */
function guard(exports, onCrash) {
  let hasCrashed = false;
  /** @type {(call: Function) => Function} */
  const guarded = (call) => (/** @type {unknown[]} */ ...parts) => {
    if (hasCrashed) return;
    try {
      return call(...parts);
    } catch (error) {
      hasCrashed = true;
      onCrash();
      throw error;
    }
  };
  return Object.fromEntries(Object.entries(exports).map(([name, value]) => [name, typeof value === "function" ? guarded(value) : value]));
}
