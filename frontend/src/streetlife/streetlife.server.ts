import { CITIES, ENDINGS } from "./content";
import { decode } from "./engine/log";
import { relive } from "./engine/step";
import { summarize } from "./engine/summary";

// A browser runs this bundle too, for a life that began before the latest release.
export * from "./rulebook/face";

export function verify(seed: number, moves: string[]) {
  return summarize(relive(seed, moves.map(decode)));
}

export function cityIds(): string[] {
  return Object.keys(CITIES);
}

export function endingTitles(): Record<string, { th: string; en: string }> {
  const titled = Object.values(ENDINGS).map(({ id, title_th, title_en }) => {
    return [id, { th: title_th, en: title_en }];
  });
  return Object.fromEntries(titled);
}
