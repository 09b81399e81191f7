/** Which ad a board shows when. */

export const SHOW_SECONDS = 8;
/** How often the ads are fetched again, and the sightings sent. */
export const RENEW_SECONDS = 600;
/** A round of the rotation holds every ad once, and the favoured ones up to this many times. */
const MOST_TURNS = 3;

/** One viewer's own order: shuffled, with more turns for the ads with more weight. */
export function playlist<Ad extends { weight: number }>(ads: Ad[], random: () => number): Ad[] {
  const heaviest = Math.max(1, ...ads.map((ad) => ad.weight));
  const turns = ads.flatMap((ad) => {
    const count = Math.max(1, Math.round((MOST_TURNS * ad.weight) / heaviest));
    const start = random();
    // Spaced evenly round the loop, so that neighbouring boards seldom show the same ad.
    return Array.from({ length: count }, (_, turn) => ({ ad, place: (start + turn) / count }));
  });
  return turns.sort((first, second) => first.place - second.place).map(({ ad }) => ad);
}

/** Boards change one after another, not all at once. */
export function showingOn<Ad>(order: Ad[], board: number, seconds: number): Ad | null {
  const turn = Math.floor((seconds + (board % SHOW_SECONDS)) / SHOW_SECONDS) + board;
  return order.at(turn % order.length) ?? null;
}
