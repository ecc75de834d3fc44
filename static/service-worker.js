// The service worker, which caches one whole release so that the app works offline. A newer release
// takes over only when every window of the app is closed, because `skipWaiting` is never called.

// Sites on one host share their caches, so the name holds the app's folder.
const CACHE_PREFIX = `zongheng ${registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

/**
 * Fetches one file of the release, and throws if the host sends a file from another release.
 * @param {typeof RELEASE.files[number]} file
 */
async function download({ address, integrity }) {
  const response = await fetch(address, { cache: "no-cache", integrity });
  const body = await response.blob();
  // A host may add to an HTML page, so a page is recognised by the build's id and not by a digest.
  if (!response.ok || (!integrity && !(await body.text()).includes(RELEASE.id))) throw new Error(`${address} is not of this release`);
  // Copying the response drops any redirect, which a navigation would refuse.
  return { address, response: new Response(body, { headers: response.headers }) };
}

/** Downloads the whole release, and caches it only if every file has arrived. */
async function install() {
  const files = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
}

/** Deletes the caches of other releases, and takes control of the open pages. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => /** @type {ExtendableEvent} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {ExtendableEvent} */ (event).waitUntil(activate()));

addEventListener("fetch", (event) => {
  const { request } = /** @type {FetchEvent} */ (event);
  const path = request.url.startsWith(registration.scope) ? request.url.slice(registration.scope.length) : undefined;
  const address = path !== undefined && /^(index\.html)?([?#]|$)/.test(path) ? "index.html" : path;
  if (request.method !== "GET" || !address || !RELEASE.files.some((file) => file.address === address)) return;
  /** @type {FetchEvent} */ (event).respondWith(caches.match(address, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
