// Gets the module that was built with this script, and no other.

/**
 * Where this script came from; the module and the app's page lie beside it.
 * @type {string}
 */
const scriptAddress = (!IMPORTS.module && document.currentScript instanceof HTMLScriptElement && document.currentScript.src) || location.href;

/** The single file as it was loaded, so that it can save itself under any name, and from disk. */
const singleFilePage = LOADER.wasmBase64 ? document.documentElement.cloneNode(true) : undefined;

/** Aborting it ends a request that has stalled, and the next way to get the module is tried. */
let currentRequest = new AbortController();
let hasScriptFailed = false;

/** @type {RequestInit} The same request as the preload in the app's page, so that the module comes once. */
const AS_PRELOADED = { mode: "no-cors", credentials: "include" };

/** The host has a newer build than this script, which came from a cache. */
class OutdatedScript extends Error {}

/** @returns {Promise<WebAssembly.Module>} */
async function compileModule() {
  if (LOADER.wasmBase64) return compileBase64(LOADER.wasmBase64);
  if (IMPORTS.module) return compileBase64((await IMPORTS.module()).default);
  const address = new URL(`zongheng.wasm?${BUILD.id}`, scriptAddress);
  const isOwnOrigin = address.origin === self.origin;
  if (address.protocol !== "file:") {
    // A digest would hold back the whole response, so the first try goes by the module's label.
    const first = await request(address, isOwnOrigin ? AS_PRELOADED : {}).then(compileResponse).catch(() => undefined);
    if (first && WebAssembly.Module.customSections(first, BUILD.id).length > 0) return first;
    // A bad copy may be in the cache. From another origin, the likely cause is CORS.
    const checked = isOwnOrigin && (await request(address, { cache: "reload", integrity: LOADER.integrity }).catch(() => undefined));
    if (checked) return compileResponse(checked);
  }
  return compileBase64(await loadModuleScript());
}

/**
 * @param {URL} address
 * @param {RequestInit} options
 */
function request(address, options) {
  currentRequest = new AbortController();
  return fetch(address, { ...options, signal: currentRequest.signal });
}

/**
 * Some hosts send the wrong type for streaming.
 * @param {Response} response
 */
async function compileResponse(response) {
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {string} base64 */
function compileBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` with a callback takes ten times as long.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return WebAssembly.compile(bytes);
}

/**
 * A classic script needs no CORS header, and loads from disk too. This one carries the module.
 * @returns {Promise<string>} The module in base64.
 */
async function loadModuleScript() {
  currentRequest = new AbortController();
  const script = await runScript(`zongheng-wasm.js?${BUILD.id}${hasScriptFailed ? `-${Date.now()}` : ""}`, currentRequest.signal);
  if (script.wasmBase64 && script.build === BUILD.id) return script.wasmBase64;
  hasScriptFailed = true;
  if (!script.build) throw new Error(`${script.src} could not be loaded`);
  // Replaces the cached script, so that reloading the page helps.
  await fetch(scriptAddress, { cache: "reload", mode: "no-cors" }).catch(() => {});
  throw new OutdatedScript(`${scriptAddress} is from another build than its module`);
}

/**
 * Runs a script from beside this one, which leaves what it carries on its own element.
 * @param {string} name
 * @param {AbortSignal} [signal]
 * @returns {Promise<HTMLScriptElement & { build?: string, wasmBase64?: string, encoders?: Encoders }>}
 */
async function runScript(name, signal) {
  const script = Object.assign(document.createElement("script"), { src: new URL(name, scriptAddress).href });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    signal?.addEventListener("abort", resolve);
    document.documentElement.append(script);
  });
  script.remove();
  return script;
}

/** @type {Encoders | undefined} */
let encoders;

/**
 * Called from Rust.
 * @param {keyof Encoders} format
 * @param {string} lang
 * @param {boolean} showsCaptions
 */
async function startEncoder(format, lang, showsCaptions) {
  const name = `zongheng-encoders.js?${BUILD.id}`;
  encoders ??= IMPORTS.encoders ? await IMPORTS.encoders() : (await runScript(name)).encoders;
  if (!encoders) throw new Error("zongheng-encoders.js could not be loaded");
  // A strict content security policy allows a worker only from the host's own script, and other hosts only from a blob.
  const isOwnOrigin = !IMPORTS.encoders && /^https?:/.test(scriptAddress) && new URL(scriptAddress).origin === self.origin;
  return encoders[format](lang, showsCaptions, isOwnOrigin ? new URL(name, scriptAddress).href : undefined);
}

/**
 * Called from Rust. Resolves in a new task. A timer would wait 4 ms, or a second in a background tab.
 * @returns {Promise<unknown>}
 */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Makes the app's own page installable, and whole with no network. */
function keepForOffline() {
  const isOwnPage = ["./", "index.html"].some((page) => new URL(page, scriptAddress).href === location.origin + location.pathname);
  if (!LOADER.isInstallable || !isOwnPage || parent !== window) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "zongheng.webmanifest" }));
  // There is none over plain HTTP, and a browser may refuse. The app then needs its network.
  navigator.serviceWorker?.register("zongheng-service-worker.js").catch(() => {});
}

/** Called from Rust. */
function isSingleFile() {
  return singleFilePage !== undefined;
}

/**
 * Called from Rust.
 * @returns {Promise<string>} The text of the single file.
 */
async function singleFileText() {
  if (singleFilePage instanceof Element) return `<!doctype html>\n${singleFilePage.outerHTML}`;
  const response = await fetch(new URL("zongheng.html", scriptAddress));
  const text = await response.text();
  // Some hosts answer any address with their own page.
  if (!response.ok || !text.includes("<zongheng-board page>")) throw new Error(`${response.url} is not the single file`);
  return text;
}
