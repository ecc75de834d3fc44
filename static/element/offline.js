// Registers the service worker from the app's own page, and tells the app when a new release has
// arrived. static/service-worker.js is the other side.

/** Returns whether this is the hosted app's own page, in a tab of its own. */
function isInstallablePage() {
  if (!LOADER.isInstallable || parent !== window) return false;
  return ["./", "index.html"].some((page) => new URL(page, scriptAddress).href === location.origin + location.pathname);
}

/** Makes the app's own page installable, and registers the service worker that keeps it offline. */
async function keepForOffline() {
  if (!isInstallablePage()) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "zongheng.webmanifest" }));
  await handOverModule().catch(() => {});
  downloadedModule = undefined;
  try {
    watchForUpdates(await navigator.serviceWorker.register("zongheng-service-worker.js"));
  } catch {
    // Plain HTTP has no service workers, and a browser may refuse one. The app then needs the network.
  }
}

/**
 * On a first visit, leaves the module in a cache where the service worker will find it. The
 * browser's own cache cannot be relied on to spare a second download, since a host may forbid it.
 */
async function handOverModule() {
  const scope = new URL("./", scriptAddress).href;
  const isInstalled = (await navigator.serviceWorker.getRegistration())?.scope === scope;
  if (isInstalled || !downloadedModule) return;
  const name = `zongheng ${scope} handover`;
  // An earlier visit whose installation failed may have left another build's module.
  await caches.delete(name);
  await (await caches.open(name)).put(`zongheng.wasm?${BUILD.id}`, downloadedModule);
}

/**
 * Fires `zongheng-update` whenever a release is stored whole and waits to take over. The event
 * carries the function that the app's Reload button calls.
 * @param {ServiceWorkerRegistration} registration
 */
function watchForUpdates(registration) {
  const reload = () => {
    const { waiting } = registration;
    // Another tab may already have let the new release take over.
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    waiting.postMessage("take-over");
  };
  // A first installation also waits for a moment, but with no active release before it.
  const announce = () => registration.waiting && registration.active && dispatchEvent(new CustomEvent("zongheng-update", { detail: reload }));
  const watchInstallation = () => registration.installing?.addEventListener("statechange", announce, { once: true });
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  announce();
  // An installed app may stay open for weeks, and a browser looks for a release only as a page loads.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
