/** What the 2D map draws on each tile. It is scenery: no rule of the game depends on it. */

export type Ground = "road" | "water" | "park" | "plaza" | "house" | "shop" | "tower";

/** A repeatable number in [0, 1), so that every player sees the same town. */
export function chance(round: number, x: number, z: number): number {
  let bits = Math.imul(round, 0x9e3779b1) ^ Math.imul(x, 0x85ebca6b) ^ Math.imul(z, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function groundAt(round: number, x: number, z: number): Ground {
  if ((x + round) % 5 === 0 || z % 4 === 0) return "road";
  const river = 6 + 2 * Math.sin(x / 3.5 + round);
  if (Math.abs(z - river) < 1.1) return "water";
  const luck = chance(round, x, z);
  const block = chance(round + 1, Math.floor((x + round) / 5), Math.floor(z / 4));
  if (block < 0.14 || luck < 0.2) return "park";
  if (luck > 0.95) return "plaza";
  const fromCentre = Math.hypot(x, z) + luck * 4;
  if (fromCentre < 6) return "tower";
  return fromCentre < 8.5 ? "shop" : "house";
}
