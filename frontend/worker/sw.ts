/**
 * The site's one service worker. Pages always come from the network while there is one, and all
 * that it stores is what a page asks it to keep: the public client, never a player's data.
 */
import { keep, keptAsset, keptPage } from "./kept";
import { offlinePage } from "./offline";

declare const self: ServiceWorkerGlobalScope;

/** Files here are named by their content, so a kept one cannot be out of date. */
const UNCHANGING = ["/assets/", "/api/public/street/rules/"];

interface InstallEvent extends ExtendableEvent {
  addRoutes?: (rules: { condition: { urlPattern: string }; source: string }[]) => Promise<void>;
}

self.addEventListener("install", (event: InstallEvent) => {
  void event.addRoutes?.([
    ...UNCHANGING.map((path) => ({ condition: { urlPattern: `${path}*` }, source: "fetch-event" })),
    // Otherwise every poll would wake the worker, only to be let through.
    { condition: { urlPattern: "/api/*" }, source: "network" },
  ]);
  void self.skipWaiting();
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.registration.navigationPreload?.enable());
});

self.addEventListener("message", (event) => {
  const { page, files } = event.data as { page: string; files: string[] };
  const kept = self.clients.claim().then(() => keep(page, files));
  event.waitUntil(kept.catch(() => false).then((isKept) => event.ports[0].postMessage(isKept)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const isUnchanging = UNCHANGING.some((path) => request.url.startsWith(origin + path));
  if (request.mode === "navigate") event.respondWith(pageFor(event));
  else if (isUnchanging) event.respondWith(assetFor(request));
});

async function pageFor({ request, preloadResponse }: FetchEvent): Promise<Response> {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    const kept = await keptPage(new URL(request.url).pathname);
    return kept ?? offlinePage(Boolean(await keptPage("/spare-change")));
  }
}

async function assetFor(request: Request): Promise<Response> {
  return (await keptAsset(request)) ?? fetch(request);
}
