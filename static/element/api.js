// The global `Zongheng`, and the registration of the element.

/** @returns {Core} */
function startedCore() {
  if (core) return core;
  throw Object.assign(new Error("Zongheng has not started yet: await Zongheng.ready first."), { code: "not-ready" });
}

// A page may include the script once for each of its boards.
if (!customElements.get("zongheng-board")) {
  customElements.define("zongheng-board", ZonghengBoard);
  // One turn later than the module, so that the boards already in the page have started.
  const ready = coreStarted.then(() => {});
  // Each board shows a failure itself, so a page need not handle it.
  ready.catch(() => {});
  Object.assign(globalThis, {
    Zongheng: {
      ready,
      /** @param {object} options */
      construct: (options) => startedCore().construct(options),
    },
  });
}
