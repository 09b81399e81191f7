const THAI_FONTS = ['500 1em "Noto Sans Thai Looped"', '700 1em "Noto Sans Thai Looped"'];

/** Hands the service worker all that this visit fetched, so that the next needs no network. */
export async function keepForOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register("/street-worker.js", { scope: "/spare-change" });
  await Promise.all(THAI_FONTS.map((font) => document.fonts.load(font, "ก")));
  const { active } = await navigator.serviceWorker.ready;
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  active?.postMessage(fetched.filter((url) => new URL(url).pathname.startsWith("/assets/")));
}
