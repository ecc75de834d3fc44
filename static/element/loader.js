// Starts the WebAssembly module, and has words for the time before it runs.

/**
 * Where this script came from; the module and the app's page lie beside it.
 * @type {string}
 */
const scriptAddress = (document.currentScript instanceof HTMLScriptElement && document.currentScript.src) || location.href;

/** @type {BufferSource | undefined} Kept, so that a restart needs no network. */
let download;
/** @type {Core | undefined} */
let core;
let coreStarted = startCore();
/** @type {Set<(hasCrashed: boolean) => void>} The boards and the searches, which all share the module. */
const restartListeners = new Set();

/** @returns {Promise<Core>} */
async function startCore() {
  if (!allowsWebAssembly() || !hasModernFeatures()) throw new Error("This browser cannot run Zongheng");
  download ??= await moduleBytes();
  const starting = createCore((exports) => guard(exports, () => core === starting && restartCore(true)));
  await starting({ module_or_path: await unpack(download) });
  return (core = starting);
}

/**
 * After a failed download, or a crash.
 * @param {boolean} hasCrashed
 */
function restartCore(hasCrashed) {
  core = undefined;
  workers.forEach(endWorker);
  coreStarted = startCore();
  for (const listener of restartListeners) listener(hasCrashed);
}

/**
 * The download is the crate in packed/, which carries the app's module.
 * @param {BufferSource} packed
 * @returns {Promise<BufferSource>}
 */
async function unpack(packed) {
  const { instance } = await WebAssembly.instantiate(packed);
  const exports = /** @type {{ memory: WebAssembly.Memory, unpack(): number, length(): number }} */ (instance.exports);
  const start = exports.unpack();
  return new Uint8Array(exports.memory.buffer, start, exports.length());
}

/**
 * Bytes rather than a stream, since some hosts give wasm the wrong MIME type.
 * @returns {Promise<BufferSource>}
 */
async function moduleBytes() {
  if (LOADER.wasmBase64) return Uint8Array.from(atob(LOADER.wasmBase64), (byte) => byte.charCodeAt(0));
  const response = await fetch(new URL(LOADER.wasmFile, scriptAddress));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  // Cut short, it would fail to compile just as it does in a browser that is too old.
  if (bytes.byteLength !== LOADER.wasmLength) throw new Error(`${response.url} is not the file that was built`);
  return bytes;
}

/**
 * A sentence in the language that an element is likely to start in.
 * @param {LoaderSentence} id
 * @param {Element} element
 * @returns {{ lang: string, textContent: string }}
 */
function loaderSentence(id, element) {
  const asked = element.hasAttribute("page")
    ? /[#?&]lang=([\w-]+)/.exec(location.href)?.[1]
    : element.closest("[lang]")?.getAttribute("lang");
  const tag = asked || navigator.language;
  const chinese = /hant|^zh.(tw|hk|mo)/i.test(tag) ? "zh-Hant" : "zh-Hans";
  const lang = /^zh/i.test(tag) ? chinese : "en";
  return { lang, textContent: LOADER.sentences[lang][id] };
}
