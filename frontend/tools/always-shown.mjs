import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

// Only a badge under `tabs` counts, since a sheet can have that name too.
const FIRST_SCREEN = /\b(?:hud|overlay|home): \[[^\]]*\]|(?<=\btabs: \[[^\]]*)\bbadge: .*/g;
const LOADED = /import\("([^"]+)"\)/g;

/** The modules, without extensions, that features put on the first screen of every game page. */
export function alwaysShown() {
  return readdirSync("src")
    .filter((folder) => existsSync(`src/${folder}/feature.ts`))
    .flatMap((folder) => {
      const entries = readFileSync(`src/${folder}/feature.ts`, "utf8").match(FIRST_SCREEN) ?? [];
      const loads = entries.flatMap((entry) => [...entry.matchAll(LOADED)]);
      return loads.map(([, path]) => resolve("src", folder, path));
    });
}
