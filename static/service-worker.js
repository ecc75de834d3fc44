// Keeps one whole release for use with no network. A newer one takes over only when every window
// of the app is closed, since nothing here skips the wait.

// Sites on one host share their caches, so the name holds the app's folder.
const CACHE_PREFIX = `zongheng ${registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

/** @param {typeof RELEASE.files[number]} file */
async function download({ address, integrity }) {
  const response = await fetch(address, { cache: "no-cache", integrity });
  const body = await response.blob();
  // A host may add to a page, so a page is known by its build's id, and not by a digest.
  if (!response.ok || (!integrity && !(await body.text()).includes(RELEASE.id))) throw new Error(`${address} is not of this release`);
  // A copy forgets any redirect, which a navigation would refuse.
  return { address, response: new Response(body, { headers: response.headers }) };
}

async function install() {
  const files = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
}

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
