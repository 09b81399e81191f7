/** Lets Spare Change open with no network. It keeps the page and its files, and never the API. */

const CACHE = "spare-change";
const PAGE = "/spare-change";

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keepOnly(event.data)));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(() => caches.match(PAGE, { ignoreVary: true })));
  } else if (new URL(request.url).pathname.startsWith("/assets/")) {
    const kept = caches.match(request, { ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
});

/** The page goes in last, so that a kept page never names files that are not kept. */
async function keepOnly(urls) {
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set(urls)]);
  await cache.add(PAGE);
  for (const { url } of await cache.keys()) {
    if (!urls.includes(url) && !url.endsWith(PAGE)) await cache.delete(url, { ignoreVary: true });
  }
}
