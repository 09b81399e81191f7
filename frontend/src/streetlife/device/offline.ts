import { keepOffline } from "../../shell/worker/keep";

const THAI_FONTS = ['500 1em "Noto Sans Thai Looped"', '700 1em "Noto Sans Thai Looped"'];

/** Hands the service worker all that this visit fetched, so that the next needs no network. */
export async function keepForOffline(): Promise<void> {
  await Promise.all(THAI_FONTS.map((font) => document.fonts.load(font, "ก")));
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  await keepOffline("/spare-change", fetched);
}
