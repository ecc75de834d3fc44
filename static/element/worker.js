// Starts and ends the web workers that src/web/worker.rs uses, and holds the code that runs inside
// them. Both sides are here because a worker can be started only from JavaScript source.

/**
 * Runs inside a worker. The first message brings the compiled module, and each later message names
 * an export to call. This function must use nothing from outside itself, since its source text is
 * copied.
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

/**
 * The running workers. They are listed outside the module, which cannot end them once it has
 * crashed.
 * @type {Set<Worker>}
 */
const workers = new Set();

/**
 * Starts a worker and sends it the module. Rust calls this, and works in the page instead if this
 * throws or the worker fails.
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
 * Terminates a worker. Rust calls this, and so does a restart of the module.
 * @param {Worker} worker
 */
function endWorker(worker) {
  worker.terminate();
  workers.delete(worker);
}

/**
 * Creates a worker from this script's URL where that is possible, and otherwise from a blob.
 * @returns {Worker}
 */
function createWorker() {
  // A strict content security policy allows a worker only from a script on the page's own origin. A
  // script from elsewhere can start a worker only from a blob.
  const isOwnOrigin = /^https?:/.test(scriptAddress) && new URL(scriptAddress).origin === self.origin;
  if (isOwnOrigin && scriptAddress !== location.href) return new Worker(scriptAddress);
  const address = URL.createObjectURL(new Blob([`"use strict";(${serveJobs})(${createCore},"${BUILD.id}")`], { type: "text/javascript" }));
  try {
    return new Worker(address);
  } finally {
    setTimeout(() => URL.revokeObjectURL(address), 10_000);
  }
}
