// The service worker, which caches one whole release so that the app works offline. A newer release
// takes over when the user accepts the offer to reload, or when every window of the app is closed.

// Sites on one host share their caches, so the name holds the app's folder.
const CACHE_PREFIX = `zongheng ${registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
/** The cache in which the page leaves the module that it has just downloaded. */
const HANDOVER_CACHE = `${CACHE_PREFIX}handover`;

/**
 * Returns whether some bytes are this release's version of a file.
 * @param {ReleaseFile} file
 * @param {Blob} body
 */
async function isOfRelease({ integrity, isOptional }, body) {
  // A host may recompress an icon. It may also add to a page, which is known by the build's id.
  if (!integrity) return isOptional || (await body.text()).includes(RELEASE.id);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * Returns one file of the release, or undefined if the host has no such file or one from another
 * release. A file whose digest is known is downloaded only if the browser does not have it already.
 * @param {ReleaseFile} file
 * @returns {Promise<Response | undefined>}
 */
async function obtain(file) {
  const { address, integrity } = file;
  const copies = [() => caches.match(address, { ignoreVary: true }), () => fetch(address, { cache: "force-cache" })];
  for (const source of [...(integrity ? copies : []), () => fetch(address, { cache: "no-cache" })]) {
    const response = await source().catch(() => undefined);
    if (!response?.ok) continue;
    const body = await response.blob();
    // Copying the response drops any redirect, which a navigation would refuse.
    if (await isOfRelease(file, body)) return new Response(body, { headers: response.headers });
  }
}

/** Obtains the whole release, and caches it only if every file that the app needs has arrived. */
async function install() {
  const files = await Promise.all(RELEASE.files.map(async (file) => ({ ...file, response: await obtain(file) })));
  const missing = files.find(({ response, isOptional }) => !response && !isOptional);
  if (missing) throw new Error(`${missing.address} is not of this release`);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, response }) => response && cache.put(address, response)));
}

/**
 * Takes control of the open pages, and deletes the caches of other releases. They stay until the
 * next update if a second window is open, since that window still runs one of them.
 */
async function activate() {
  const hasOtherWindows = (await clients.matchAll()).length > 1;
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all((hasOtherWindows ? [HANDOVER_CACHE] : older).map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * Returns a file of this release from the cache, or from the host if the cache has lost it.
 * @param {string} address
 */
async function kept(address) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(address);
}

/**
 * Returns the bytes of a blob in base64.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/**
 * Puts the single file, `zongheng.html`, together from the cached files. Storing the file itself
 * would download the module and the encoders a second time.
 */
async function assembleSingleFile() {
  const addresses = ["zongheng-shell.txt", `zongheng-encoders.js?${RELEASE.id}`, `zongheng.wasm?${RELEASE.id}`];
  const parts = await Promise.all(addresses.map((address) => caches.match(address, { cacheName: CACHE, ignoreVary: true })));
  const [shell, encoders, module] = await Promise.all(parts.map((part) => part?.blob()));
  if (!shell || !encoders || !module) return fetch("zongheng.html");
  const [code, base64] = [(await encoders.text()).slice(...RELEASE.encodersRange), await toBase64(module)];
  const page = (await shell.text()).replace("ZONGHENG_MODULE", () => base64).replace("ZONGHENG_ENCODERS", () => code);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * Returns the answer to a request, or undefined if the request is left to the browser.
 * @param {Request} request
 * @returns {Promise<Response> | undefined}
 */
function answer(request) {
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length);
  if (/^(index\.html)?([?#]|$)/.test(path)) return kept("index.html");
  if (/^zongheng\.html([?#]|$)/.test(path)) return assembleSingleFile();
  if (RELEASE.files.some(({ address }) => address === path)) return kept(path);
  // A window that still runs an older release asks for that release's scripts.
  if (/^zongheng(-encoders)?\.js\?\w+$/.test(path)) return caches.match(path, { ignoreVary: true }).then((older) => older ?? fetch(request));
}

addEventListener("install", (event) => /** @type {ExtendableEvent} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {ExtendableEvent} */ (event).waitUntil(activate()));
addEventListener("message", ({ data }) => data === "take-over" && skipWaiting());
addEventListener("fetch", (event) => {
  const response = answer(/** @type {FetchEvent} */ (event).request);
  if (response) /** @type {FetchEvent} */ (event).respondWith(response);
});
