// The global `Zongheng`, and the registration of the element.

/** @returns {Core} */
function startedCore() {
  if (core) return core;
  throw Object.assign(new Error("Zongheng has not started yet: await Zongheng.ready first."), { code: "not-ready" });
}

/**
 * A promise of what `start` reports. The signal cancels it.
 * @template T
 * @param {AbortSignal | undefined} signal
 * @param {(core: Core, report: (answer: T) => void, fail: (error: unknown) => void) => { free(): void } | undefined} start
 * @returns {Promise<T>}
 */
async function cancellable(signal, start) {
  const started = await coreStarted;
  /** @type {{ free(): void } | undefined} */
  let running;
  let abort = () => {};
  let crash = () => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(Object.assign(new Error("The search was cancelled."), { name: "AbortError", code: "cancelled" }));
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      crash = () => reject(Object.assign(new Error("Zongheng stopped because of a fault of its own. Ask again."), { code: "crashed" }));
      restartListeners.add(crash);
      running = start(started, resolve, reject);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    restartListeners.delete(crash);
    running?.free();
  }
}

// A page may include the script once for each of its boards.
if (!customElements.get("zongheng-board")) {
  customElements.define("zongheng-board", ZonghengBoard);
  // As many turns after the module as a board's own wait, so that those in the page have started.
  const whenReady = () => coreStarted.finally(() => {}).then(() => {});
  const serveAnyHost = () => {
    const board = document.querySelector("zongheng-board[page]");
    if (board instanceof ZonghengBoard && parent !== window) serveHost(board);
    if (board) keepForOffline();
  };
  // Each board shows a failure itself, so a page need not handle it.
  whenReady().then(serveAnyHost, () => {});
  Object.assign(globalThis, {
    Zongheng: {
      // The module starts afresh after a failed download or a crash.
      get ready() {
        return whenReady();
      },
      /** @param {object} options */
      construct: (options) => startedCore().construct(options),
      /** @param {object} options */
      check: (options) => startedCore().check(options),
      /** @param {{ signal?: AbortSignal }} options */
      complete: (options) => cancellable(options?.signal, (started, report) => started.complete(options, report)),
      /** @param {{ signal?: AbortSignal }} options */
      analyse: (options) => cancellable(options?.signal, (started, report) => started.analyse(options, report)),
      /** @param {{ signal?: AbortSignal }} options */
      count: (options) => cancellable(options?.signal, (started, report) => started.count(options, report)),
      /** @param {{ signal?: AbortSignal }} options */
      export: (options) => cancellable(options?.signal, (started, report, fail) => void started.exportFile(options).then(report, fail)),
    },
  });
}
