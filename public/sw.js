// Keeps one whole release of the site for offline play. The build puts `RELEASE` in front.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Copies of the game on one origin share its caches. No address holds a space, so the prefix
// of one scope never matches another's.
const CACHE_PREFIX = `sea-battle ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

/**
 * Fails unless the file is this release's, byte for byte.
 * @param {string} url
 * @param {string} integrity
 */
async function download(url, integrity) {
  const response = await fetch(url, { integrity, cache: "no-cache" }).catch(() =>
    // After a rollback, a host may call a newer copy in the browser's cache "not modified".
    fetch(url, { integrity, cache: "reload" }),
  );
  // A fresh response forgets any redirect, which a navigation would refuse.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Stores the release once all of it has arrived. */
async function install() {
  const files = await Promise.all(
    Object.entries(RELEASE.files).map(async ([name, integrity]) => ({
      url: scope + name,
      response: await download(scope + name, integrity),
    })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
}

async function activate() {
  const names = await caches.keys();
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The release's name for an address: `play`, `/play/?a` and `play/index.html` are all `play/`.
 * @param {string} address
 */
function fileAt(address) {
  if (!address.startsWith(scope)) return undefined;
  const [typed] = address.slice(scope.length).split(/[?#]/);
  const path = typed.split("/").filter(Boolean).join("/");
  const spellings = [path, `${path}/`, path.replace(/index\.html$/, "")];
  return spellings.find((name) => Object.hasOwn(RELEASE.files, name));
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function respond(request, name) {
  const url = scope + name;
  const cached = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (cached) return cached;
  // Something has emptied the cache. A page comes from the host as it is, or the game could
  // never open again after the host had moved on to another release.
  return request.mode === "navigate" ? fetch(request) : download(url, RELEASE.files[name]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// A new release waits for the page to say that no match is under way.
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { url, mode, method, cache } = event.request;
  // What 404.html does for a link whose `#` was encoded, but with no need of the network.
  const encodedHash = /%(25)?23/;
  if (mode === "navigate" && encodedHash.test(new URL(url).pathname)) {
    event.respondWith(Response.redirect(url.replace(encodedHash, "#")));
    return;
  }
  // With `no-store` the page asks what the host has now.
  const isForHost = method !== "GET" || (cache === "no-store" && mode !== "navigate");
  const name = isForHost ? undefined : fileAt(url);
  if (name !== undefined) event.respondWith(respond(event.request, name));
});
