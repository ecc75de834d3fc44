// Starts the WebAssembly module, and has words for the time before it runs.

/** @type {WebAssembly.Module | undefined} Kept, so that a restart needs no network. */
let compiled;
/** @type {Core | undefined} */
let core;
let coreStarted = startCore();
/** @type {Set<(hasCrashed: boolean) => void>} The boards and the searches, which all share the module. */
const restartListeners = new Set();

/** @returns {Promise<Core>} */
async function startCore() {
  if (!allowsWebAssembly() || !hasModernFeatures()) throw new Error("This browser cannot run Zongheng");
  compiled ??= await compileModule();
  const starting = createCore((exports) => guard(exports, () => core === starting && restartCore(true)));
  await starting({ module_or_path: compiled });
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
 * A sentence in the language that an element is likely to start in.
 * @param {LoaderSentence} id
 * @param {Element} element
 * @returns {{ lang: string, textContent: string }}
 */
function loaderSentence(id, element) {
  const asked = element.hasAttribute("page")
    ? /[#?&]lang=([\w-]+)/.exec(location.href)?.[1]
    : element.closest("[lang]")?.getAttribute("lang");
  const tag = `${asked || navigator.language}-`.toLowerCase().replace(/_/g, "-");
  const [, lang = "en"] = LOADER.languages.find(([start]) => tag.startsWith(`${start}-`)) ?? [];
  return { lang, textContent: LOADER.sentences[lang][id] };
}
