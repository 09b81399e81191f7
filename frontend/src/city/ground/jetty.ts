import type { Lot } from "../../town/lot";
import { fromShore } from "../../town/water";
import type { Kit } from "../kit/Kit";
import { SAND, shade, WOOD } from "../kit/paints";
import { post } from "../kit/shapes";
import { hull } from "../props/boats";
import type { Site } from "./Site";

const DECK = { width: 0.17, length: 0.72, height: 0.05 };
const PLANKS = 6;
/** The deck begins this far up the beach. */
const ASHORE = 0.2;
const ONE_TILE_IN = 4;

/** Whether a lake's shore runs near the middle of this tile, and the tile is one of the few. */
export function hasJetty({ plan }: Site, { kind, x, z }: Lot): boolean {
  const isOnShore = kind === "lake" && Math.abs(fromShore(plan, x, z)) < 0.25;
  return isOnShore && (x + 2 * z) % ONE_TILE_IN === 0;
}

/** A plank deck straight out from the beach, with a rowing boat tied beside it. */
export function drawJetty(kit: Kit, site: Site, { x, z, tile }: Lot): void {
  const depth = (east: number, south: number) => -fromShore(site.plan, x + east, z + south);
  const turn = Math.atan2(depth(0.3, 0) - depth(-0.3, 0), depth(0, 0.3) - depth(0, -0.3));
  const start = -depth(0, 0) - ASHORE;
  const { palette, pick } = site.look(tile);
  const plank = DECK.length / PLANKS;
  kit.place({ at: [x, 0, z], turn }, () => {
    for (let index = 0; index < PLANKS; index += 1) {
      const paint = shade(WOOD, index % 2 === 0 ? 1.5 : 1.25);
      kit.flat([0, DECK.height, start + plank * (index + 0.5)], DECK.width, plank, paint);
    }
    for (const along of [0.45, 1]) {
      for (const side of [-0.5, 0.5]) {
        post(kit, [side * DECK.width, 0, start + along * DECK.length], 0.1, 0.022, WOOD);
      }
    }
    kit.place({ at: [DECK.width, 0.01, start + 0.75 * DECK.length] }, () => {
      hull(kit, [0.11, 0.04, 0.26], pick(palette.accents), SAND);
    });
  });
}
