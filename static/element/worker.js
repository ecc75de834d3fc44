// Workers. Both ends are here, because a worker can only be started from JavaScript source.

/**
 * The worker's side. It may use nothing from outside itself, since its source text is copied.
 * @param {() => Core} create
 */
function serveJobs(create) {
  /** @param {MessageEvent<{ module: WebAssembly.Module, job: string }>} event */
  self.onmessage = ({ data }) => {
    const started = create();
    started.initSync({ module: data.module });
    self.postMessage(started.runJob(data.job));
  };
}

/**
 * Called from Rust, which falls back on time slices if this throws or the worker fails.
 * @returns {Worker}
 */
function startWorker() {
  // A strict content security policy allows only the script itself, and other hosts only a blob.
  const isOwnOrigin = /^https?:/.test(scriptAddress) && new URL(scriptAddress).origin === self.origin;
  if (isOwnOrigin && scriptAddress !== location.href) return new Worker(scriptAddress);
  const address = URL.createObjectURL(new Blob([`"use strict";(${serveJobs})(${createCore})`], { type: "text/javascript" }));
  try {
    return new Worker(address);
  } finally {
    setTimeout(() => URL.revokeObjectURL(address), 10_000);
  }
}
