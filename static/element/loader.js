// Starts the WebAssembly module, and has words for the time before it runs.

/**
 * Where this script came from; the module and the app's page lie beside it.
 * @type {string}
 */
const scriptAddress = (document.currentScript instanceof HTMLScriptElement && document.currentScript.src) || location.href;

/** @returns {Promise<Core>} */
async function startCore() {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing");
  const core = createCore();
  await core({ module_or_path: await unpack(await moduleBytes()) });
  return core;
}

/**
 * The download is the crate in packed/, which carries the app's module.
 * @param {BufferSource} packed
 * @returns {Promise<BufferSource>}
 */
async function unpack(packed) {
  // Cut short, it fails to compile just as it would in a browser that cannot run it.
  if (packed.byteLength !== WASM_LENGTH) throw new Error(`${BUILD.wasmFile} is not the file that was built`);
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
  if (BUILD.wasmBase64) return Uint8Array.from(atob(BUILD.wasmBase64), (byte) => byte.charCodeAt(0));
  const response = await fetch(new URL(BUILD.wasmFile, scriptAddress));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}

/**
 * A sentence in the language that an element is likely to start in.
 * @param {"loading" | "unsupported" | "failed"} id
 * @param {Element} element
 * @returns {{ lang: string, text: string }}
 */
function loaderSentence(id, element) {
  const asked = element.hasAttribute("page")
    ? /[#?&]lang=([\w-]+)/.exec(location.href)?.[1]
    : element.closest("[lang]")?.getAttribute("lang");
  const tag = asked || navigator.language;
  const chinese = /hant|^zh.(tw|hk|mo)/i.test(tag) ? "zh-Hant" : "zh-Hans";
  const lang = /^zh/i.test(tag) ? chinese : "en";
  return { lang, text: BUILD.sentences[lang][id] };
}

/**
 * @param {unknown} error
 * @returns {"unsupported" | "failed"}
 */
function failureKind(error) {
  const cannotCompile = error instanceof Error && error.name === "CompileError";
  return typeof WebAssembly !== "object" || cannotCompile ? "unsupported" : "failed";
}

/** @type {Core | undefined} */
let core;
const coreStarted = startCore().then((started) => (core = started));
