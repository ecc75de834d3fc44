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
  await core({ module_or_path: await moduleBytes() });
  return core;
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
  // A download that is not wasm at all, such as a host's error page, fails at the magic word.
  const cannotCompile = error instanceof Error && error.name === "CompileError" && !/magic|\\0asm/.test(error.message);
  return typeof WebAssembly !== "object" || cannotCompile ? "unsupported" : "failed";
}

/** @type {Core | undefined} */
let core;
const coreStarted = startCore().then((started) => (core = started));
