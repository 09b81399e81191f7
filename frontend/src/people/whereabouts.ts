import type { Schemas } from "../shell";

interface Gathering {
  tile: number;
  friends: Schemas["Friend"][];
}

/** Each place in this round's town that has friends in it. */
export function friendsByTile(mine: Schemas["MyCircle"] | null, round: number): Gathering[] {
  const friends = mine?.round === round ? mine.friends : [];
  const tiles = new Set(friends.flatMap(({ spot }) => (spot ? [spot.tile] : [])));
  return [...tiles].map((tile) => ({
    tile,
    friends: friends.filter(({ spot }) => spot?.tile === tile),
  }));
}
