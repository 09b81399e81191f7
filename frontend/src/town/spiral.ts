/** Where tiles lie: they spiral out from the centre, so a growing town never moves a tile. */

export interface Spot {
  x: number;
  z: number;
}

const tilesInside = (ring: number) => 4 * (ring - 1) * (ring - 1);

export function spotOf(tile: number): Spot {
  const ring = Math.floor(Math.sqrt(tile) / 2) + 1;
  const side = 2 * ring - 1;
  const along = tile - tilesInside(ring);
  const step = along % side;
  switch (Math.floor(along / side)) {
    case 0:
      return { x: step - ring, z: -ring };
    case 1:
      return { x: ring - 1, z: step - ring };
    case 2:
      return { x: ring - 1 - step, z: ring - 1 };
    default:
      return { x: -ring, z: ring - 1 - step };
  }
}

export function tileAt({ x, z }: Spot): number {
  const ring = Math.max(x + 1, -x, z + 1, -z);
  const side = 2 * ring - 1;
  const first = tilesInside(ring);
  if (z === -ring && x < ring - 1) return first + x + ring;
  if (x === ring - 1 && z < ring - 1) return first + side + z + ring;
  if (z === ring - 1 && x > -ring) return first + 2 * side + ring - 1 - x;
  return first + 3 * side + ring - 1 - z;
}

/** How many tiles lie between the centre and the edge of a town this big. */
export function radiusOf(tiles: number): number {
  return Math.ceil(Math.sqrt(tiles) / 2);
}
