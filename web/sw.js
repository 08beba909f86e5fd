// @ts-check
// Keeps one whole release for offline use. The scoreboard is never cached.

/** @type {string[]} */
const FILES = JSON.parse(`{files}`);
// Several arcades may share an origin, each under its own path.
const FAMILY = `recess ${location.pathname} `;
const CACHE = `${FAMILY}{app}`;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: file.startsWith("app/") ? "default" : "reload" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  const forgetOthers = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(forgetOthers());
});

worker.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  address.search = address.hash = "";
  const needsSlash = address.href === new URL("adventure", location.href).href;
  if (needsSlash) return event.respondWith(Response.redirect(`${address}/${new URL(event.request.url).search}`));
  address.pathname = address.pathname.replace(/index\.html$/, "");
  if (!FILES.some((file) => new URL(file, location.href).href === address.href)) return;
  const stored = caches.open(CACHE).then((cache) => cache.match(address, { ignoreVary: true }));
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
