import { api, type Schemas } from "../../shell";

export type GameInfo = Schemas["GameInfo"];
export type Medal = NonNullable<Schemas["RunResult"]["medal"]>;

export const MEDALS: Medal[] = ["bronze", "silver", "gold"];

const pictures = import.meta.glob<string>(
  [
    "../score/*/picture.webp",
    "../../arcade/games/*/picture.webp",
    "../../tables/*/picture.{webp,svg}",
  ],
  { eager: true, query: "?url", import: "default" },
);

let fetched: Schemas["GameList"] | undefined;

export async function loadCatalog(): Promise<Schemas["GameList"]> {
  fetched ??= await api.getPublic("/api/games");
  return fetched;
}

export function pictureOf(id: string): string | undefined {
  return Object.entries(pictures).find(([path]) => path.includes(`/${id}/picture.`))?.[1];
}

export function medalFor(score: number, thresholds: readonly number[] | null): Medal | null {
  return MEDALS[(thresholds ?? []).filter((threshold) => score >= threshold).length - 1] ?? null;
}

/** Those that match what was typed, with the ones that suit the place first. */
export function shortlist(games: GameInfo[], search: string, placeKind?: string): GameInfo[] {
  const words = search.toLowerCase().split(/\s+/);
  const suits = (game: GameInfo) => Number(game.places.includes(placeKind ?? ""));
  return games
    .filter((game) => {
      const text = `${game.name} ${game.category} ${game.how_to}`.toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .sort((one, other) => suits(other) - suits(one) || one.name.localeCompare(other.name));
}
