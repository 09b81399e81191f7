/** Places the farms, hills and halts on whatever the town, the water and the railway leave. */

import { diceAt } from "../../town/chance";
import { spotsOf } from "../../town/lot";
import { railZ } from "../../town/plan";
import { haltsOf } from "../../town/routes";
import { radiusOf, type Spot } from "../../town/spiral";
import { fromShore } from "../../town/water";
import { MODELS } from "../buildings";
import { drawCountryside, drawHill, PATCH_TILES } from "../countryside";
import type { Kit } from "../kit/Kit";
import { tree } from "../props";
import type { Site } from "./Site";

/** The land stays flat this far past the town, so a ride never heads into a hill. */
const FARMLAND = 14;
const HALT_OFFSET = 0.62;

const patchOf = ({ x, z }: Spot): Spot => ({
  x: Math.floor(x / PATCH_TILES) * PATCH_TILES,
  z: Math.floor(z / PATCH_TILES) * PATCH_TILES,
});

export const middleOfPatch = ({ x, z }: Spot): Spot => ({
  x: x + (PATCH_TILES - 1) / 2,
  z: z + (PATCH_TILES - 1) / 2,
});

export class Country {
  /** Three patches just outside the town, on the sides that the first view looks towards. */
  readonly famousPatches: Spot[];
  private readonly radius: number;
  private readonly halts: number[];
  private readonly openPatches = new Map<string, boolean>();

  constructor(private readonly site: Site) {
    this.radius = radiusOf(site.tiles);
    this.halts = haltsOf(site.round, site.tiles);
    const out = -this.radius - PATCH_TILES - 1;
    const wishes = [
      { x: 0, z: out },
      { x: out, z: 8 },
      { x: out, z: out + PATCH_TILES },
    ];
    this.famousPatches = wishes.map((wish) => {
      const patch = patchOf(wish);
      while (!this.isOpenPatch(patch) && patch.z > wish.z - 20) patch.z -= PATCH_TILES;
      return patch;
    });
  }

  draw(kit: Kit, spot: Spot): void {
    const { site } = this;
    const { x, z } = spot;
    const dice = diceAt(site.round, x, z, 6);
    const look = () => site.look(dice.whole(0, 1e9));
    const patch = patchOf(spot);
    if (this.halts.includes(x) && z === Math.round(railZ(site.plan, x))) {
      const at = [x, 0, railZ(site.plan, x) - HALT_OFFSET] as const;
      kit.place({ at }, () => MODELS.halt(kit, look()));
    } else if (!this.isOpenPatch(patch)) {
      if (this.isOpen(spot) && dice.chance(0.4)) {
        const at = [x + dice.between(-0.3, 0.3), 0, z + dice.between(-0.3, 0.3)] as const;
        tree(kit, look(), at, dice.between(1, 1.7));
      }
    } else if (patch.x === x && patch.z === z && !this.isFamous(patch)) {
      const middle = middleOfPatch(patch);
      const pastTown = Math.max(Math.abs(x), Math.abs(z)) - this.radius;
      const isHill = pastTown > FARMLAND && dice.chance(0.22);
      kit.place({ at: [middle.x, 0, middle.z], turn: (dice.whole(0, 3) * Math.PI) / 2 }, () => {
        if (isHill) drawHill(kit, look(), PATCH_TILES * 0.6);
        else drawCountryside(kit, look());
      });
    }
  }

  private isFamous({ x, z }: Spot): boolean {
    return this.famousPatches.some((patch) => patch.x === x && patch.z === z);
  }

  private isOpen({ x, z }: Spot): boolean {
    const { plan } = this.site;
    const isTown = Math.max(x + 1, -x, z + 1, -z) <= this.radius;
    const clearance = this.halts.includes(x) ? 1.6 : 0.75;
    return !isTown && fromShore(plan, x, z) > 0.7 && Math.abs(z - railZ(plan, x)) > clearance;
  }

  private isOpenPatch(patch: Spot): boolean {
    const key = `${patch.x} ${patch.z}`;
    const isOpen =
      this.openPatches.get(key) ??
      spotsOf({ ...patch, size: PATCH_TILES }).every((spot) => this.isOpen(spot));
    this.openPatches.set(key, isOpen);
    return isOpen;
  }
}
