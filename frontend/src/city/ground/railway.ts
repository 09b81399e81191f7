import { isRoad } from "../../town/lot";
import { RAIL_HEIGHT, railZ } from "../../town/plan";
import type { Spot } from "../../town/spiral";
import type { Kit } from "../kit/Kit";
import { level, type Path, slab, sweep } from "./ribbon";
import type { Site } from "./Site";

const STONE = 0xe9d5b8;
const BALLAST = 0x9a8572;
const STEEL = 0x4b5066;

/** Draws the viaduct across one column of tiles, if this is the tile that it is nearest. */
export function drawRailway(kit: Kit, site: Site, { x, z }: Spot): void {
  if (Math.round(railZ(site.plan, x)) !== z) return;
  const track: Path = (share) => [x + share - 0.5, RAIL_HEIGHT, railZ(site.plan, x + share - 0.5)];
  sweep(kit, track, 2, slab(0.34, -0.07, -0.012), STONE);
  sweep(kit, track, 2, level(0.22, -0.006), BALLAST);
  for (const right of [-0.055, 0.055]) sweep(kit, track, 2, level(0.02, 0, right), STEEL);
  for (const share of isRoad(site.lotOn({ x, z })?.kind) ? [0.05, 0.95] : [0.5]) {
    const [pierX, , pierZ] = track(share);
    kit.box([pierX, 0, pierZ], [0.1, RAIL_HEIGHT - 0.06, 0.24], STONE);
  }
}
