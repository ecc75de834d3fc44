// Workers. Both ends are here, because a worker can only be started from JavaScript source.

/**
 * The worker's side. It may use nothing from outside itself, since its source text is copied.
 * @param {() => Core} create
 * @param {string} build
 */
function serveJobs(create, build) {
  const started = create();
  /** @param {MessageEvent<{ build?: string, module?: WebAssembly.Module, export: string, argument: unknown }>} event */
  self.onmessage = ({ data }) => {
    // A worker that is loaded by address may be newer than the page.
    if (data.build && data.build !== build) throw new Error("The worker is from another build than the page");
    if (data.module) {
      started.initSync({ module: data.module });
      self.postMessage(undefined);
      return;
    }
    // `undefined` tells the page that the worker is alive, and has no reply yet.
    let reply;
    do {
      reply = Reflect.get(started, data.export)(data.argument);
      self.postMessage(reply);
    } while (reply === undefined);
  };
}

/** @type {Set<Worker>} Known outside the module, which cannot end them once it has crashed. */
const workers = new Set();

/**
 * Called from Rust, which falls back on time slices if this throws or the worker fails.
 * @param {WebAssembly.Module} module
 * @returns {Worker}
 */
function startWorker(module) {
  const worker = createWorker();
  workers.add(worker);
  try {
    worker.postMessage({ build: BUILD.id, module });
  } catch (error) {
    endWorker(worker);
    throw error;
  }
  return worker;
}

/**
 * Called from Rust too.
 * @param {Worker} worker
 */
function endWorker(worker) {
  worker.terminate();
  workers.delete(worker);
}

/** @returns {Worker} */
function createWorker() {
  // A strict content security policy allows only the script itself, and other hosts only a blob.
  const isOwnOrigin = /^https?:/.test(scriptAddress) && new URL(scriptAddress).origin === self.origin;
  if (isOwnOrigin && scriptAddress !== location.href) return new Worker(scriptAddress);
  const address = URL.createObjectURL(new Blob([`"use strict";(${serveJobs})(${createCore},"${BUILD.id}")`], { type: "text/javascript" }));
  try {
    return new Worker(address);
  } finally {
    setTimeout(() => URL.revokeObjectURL(address), 10_000);
  }
}
