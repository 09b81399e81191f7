import thai500 from "@fontsource/noto-sans-thai-looped/files/noto-sans-thai-looped-thai-500-normal.woff2";
import thai700 from "@fontsource/noto-sans-thai-looped/files/noto-sans-thai-looped-thai-700-normal.woff2";
import { keepOffline } from "../../shell/worker/keep";

/** Hands the service worker all that this visit fetched, so that the next needs no network. */
export async function keepForOffline(): Promise<void> {
  const timed = performance.getEntriesByType("resource").map(({ name }) => name);
  // After a while in town that list is full of polls, and has no room for the game's own files.
  const linked = Array.from(document.querySelectorAll("link"), ({ href }) => href);
  const scripts = Array.from(document.scripts, ({ src }) => src);
  const own = [import.meta.url, thai500, thai700];
  await keepOffline("/spare-change", [...timed, ...linked, ...scripts, ...own]);
}
