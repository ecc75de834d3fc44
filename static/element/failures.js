// Tells why the module did not start, and notices when it stops.

/** A setting, or a host's content security policy, may forbid even an empty module. */
function allowsWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/** The newest thing that the app needs and that compiling does not test. See docs/browsers.md. */
function hasModernFeatures() {
  return typeof HTMLDialogElement === "function";
}

/**
 * @param {unknown} error What stopped the module from starting.
 * @returns {"unsupported" | "old" | "outdated" | "failed"}
 */
function failureKind(error) {
  if (!allowsWebAssembly()) return "unsupported";
  if (error instanceof OutdatedScript) return "outdated";
  // The module's digest was checked, so it is not damage that keeps it from compiling.
  return !hasModernFeatures() || error instanceof WebAssembly.CompileError ? "old" : "failed";
}

/**
 * A panic, a trap or any exception leaves Rust without running destructors, so the module's state
 * can no longer be trusted. Its timers and listeners remain, and from then on do nothing.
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
