// Keeps hitlab's files, so that it opens with no network. The network always comes first, so a
// reload gets a new release. Saved work is in local storage, which this never touches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** `write.js` fills this in. With another version, the browser installs this worker again. */
const RELEASE = { version: "", files: [""] };

// Other folders of a school's site may have their own copies of hitlab.
const PREFIX = `hitlab ${worker.registration.scope} `;
/** The app's files, all of one release. */
const APP = PREFIX + RELEASE.version;
/** Python and the book's pages, as far as they have been fetched. */
const EXTRAS = `${PREFIX}extras`;
const APP_ADDRESSES = RELEASE.files.map((name) => new URL(name, worker.registration.scope).href);

async function install() {
  const cache = await caches.open(APP);
  await cache.addAll(APP_ADDRESSES.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && ![APP, EXTRAS].includes(name);
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  // The worker of an older release takes a file with a new name for an extra.
  const extras = await caches.open(EXTRAS);
  await Promise.all(APP_ADDRESSES.map((address) => extras.delete(address)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event @returns {Promise<Response>} */
async function respond(event) {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const cacheName = APP_ADDRESSES.includes(address) ? APP : EXTRAS;
  // "no-cache" asks the server whether a file has changed, so that two releases are not mixed.
  const response = await fetch(event.request, { cache: "no-cache" }).catch(() => Response.error());
  if (response.type === "error" || response.status >= 500) {
    return (await caches.match(address, { cacheName })) ?? response;
  }
  if (response.status === 200 && cacheName === EXTRAS) {
    const copy = response.clone();
    event.waitUntil(caches.open(EXTRAS).then((cache) => cache.put(address, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) event.respondWith(respond(event));
});
