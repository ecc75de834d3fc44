// Downloads and compiles the WebAssembly module that was built with this script, and refuses a
// module from any other build. It also loads the other files that lie beside the script: the
// encoders and the single file.

/**
 * The URL of this script. The module and the app's page lie in the same folder.
 * @type {string}
 */
const scriptAddress = (!IMPORTS.module && document.currentScript instanceof HTMLScriptElement && document.currentScript.src) || location.href;

/**
 * A copy of the single file as it was loaded, so that the app can save itself even when it has been
 * renamed or opened from disk. It is undefined in the other builds.
 */
const singleFilePage = LOADER.wasmBase64 ? document.documentElement.cloneNode(true) : undefined;

/** Aborts a download that has stalled, after which the next way to get the module is tried. */
let currentRequest = new AbortController();
let hasScriptFailed = false;
/**
 * A copy of the module's response, until offline.js has handed it to the service worker.
 * @type {Response | undefined}
 */
let downloadedModule;

/**
 * The options that match the preload in the app's page, so that the module is downloaded only once.
 * @type {RequestInit}
 */
const AS_PRELOADED = { mode: "no-cors", credentials: "include" };

/** This error means that the script came from a cache, and the host now has a newer build. */
class OutdatedScript extends Error {}

/**
 * Returns the compiled module. Unless the build carries the module, it tries a plain fetch, then a
 * fetch past the cache, and finally a script that holds the module in base64.
 * @returns {Promise<WebAssembly.Module>}
 */
async function compileModule() {
  if (LOADER.wasmBase64) return compileBase64(LOADER.wasmBase64);
  if (IMPORTS.module) return compileBase64((await IMPORTS.module()).default);
  const address = new URL(`zongheng.wasm?${BUILD.id}`, scriptAddress);
  const isOwnOrigin = address.origin === self.origin;
  if (address.protocol !== "file:") {
    // Checking a digest would prevent streaming, so the first try checks the build id that labels
    // the module.
    const first = await request(address, isOwnOrigin ? AS_PRELOADED : {}).then(compileResponse).catch(() => undefined);
    if (first && WebAssembly.Module.customSections(first, BUILD.id).length > 0) return first;
    // A bad copy may be in the cache. From another origin the likely cause is CORS, which a second
    // fetch would not cure.
    const checked = isOwnOrigin && (await request(address, { cache: "reload", integrity: LOADER.integrity }).catch(() => undefined));
    if (checked) return compileResponse(checked);
  }
  return compileBase64(await loadModuleScript());
}

/**
 * Fetches a URL in such a way that `currentRequest` can abort the download.
 * @param {URL} address
 * @param {RequestInit} options
 */
function request(address, options) {
  currentRequest = new AbortController();
  return fetch(address, { ...options, signal: currentRequest.signal });
}

/**
 * Compiles a response, by streaming if the host sent the media type that streaming needs.
 * @param {Response} response
 */
async function compileResponse(response) {
  if (isInstallablePage()) downloadedModule = response.clone();
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Compiles a module from its bytes in base64.
 * @param {string} base64
 */
function compileBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` with a callback takes ten times as long.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return WebAssembly.compile(bytes);
}

/**
 * Loads `zongheng-wasm.js`, which carries the module. Unlike a fetch, a classic script needs no
 * CORS header and also loads from disk.
 * @returns {Promise<string>} The module in base64.
 */
async function loadModuleScript() {
  currentRequest = new AbortController();
  const script = await runScript(`zongheng-wasm.js?${BUILD.id}${hasScriptFailed ? `-${Date.now()}` : ""}`, currentRequest.signal);
  if (script.wasmBase64 && script.build === BUILD.id) return script.wasmBase64;
  hasScriptFailed = true;
  if (!script.build) throw new Error(`${script.src} could not be loaded`);
  // This fetch replaces the cached script, so that reloading the page helps.
  await fetch(scriptAddress, { cache: "reload", mode: "no-cors" }).catch(() => {});
  throw new OutdatedScript(`${scriptAddress} is from another build than its module`);
}

/**
 * Runs a script from this script's folder, and returns its element. Such a script leaves its
 * payload on that element, so a missing payload means that it failed to load.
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
 * Returns a new encoder for a GIF or a deck, and loads the encoders on first use. Rust calls this.
 * @param {keyof Encoders} format
 * @param {string} lang
 * @param {boolean} showsCaptions
 */
async function startEncoder(format, lang, showsCaptions) {
  const name = `zongheng-encoders.js?${BUILD.id}`;
  encoders ??= IMPORTS.encoders ? await IMPORTS.encoders() : (await runScript(name)).encoders;
  if (!encoders) throw new Error("zongheng-encoders.js could not be loaded");
  // A strict content security policy allows a worker only from a script on the page's own origin. A
  // script from elsewhere can start a worker only from a blob.
  const isOwnOrigin = !IMPORTS.encoders && /^https?:/.test(scriptAddress) && new URL(scriptAddress).origin === self.origin;
  return encoders[format](lang, showsCaptions, isOwnOrigin ? new URL(name, scriptAddress).href : undefined);
}

/**
 * Resolves in a new task, so that the page can handle input. A timer would wait 4 ms, or a second
 * in a background tab. Rust calls this.
 * @returns {Promise<unknown>}
 */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/**
 * Returns the URL of the manual's folder. The single file and a bundler's output have none beside
 * them. Rust calls this.
 * @returns {string | undefined}
 */
function manualFolder() {
  return LOADER.integrity && new URL("manual/", scriptAddress).href;
}

/** Returns whether the app is running from the single file. Rust calls this. */
function isSingleFile() {
  return singleFilePage !== undefined;
}

/**
 * Returns the HTML of the single file, from memory or from beside the script. Rust calls this.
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
