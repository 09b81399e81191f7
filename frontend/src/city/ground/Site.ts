import { lotOn } from "../../town/layout";
import { type Lot, middleOf } from "../../town/lot";
import { namesake } from "../../town/names";
import { type Plan, planOf } from "../../town/plan";
import { type Spot, tileAt } from "../../town/spiral";
import { lookOf, paletteOf } from "../buildings/look";
import type { Look, Model, Palette } from "../buildings/model";
import type { Kit } from "../kit/Kit";

/** One town as it stands just now: what the ground is drawn from. */
export class Site {
  readonly plan: Plan;
  readonly palette: Palette;
  readonly replacements = new Map<number, Model>();
  tiles = 0;
  isBuildingSite = false;

  constructor(readonly round: number) {
    this.plan = planOf(round);
    this.palette = paletteOf(round, namesake(round).country);
  }

  /** The lot on a spot, or null out in the country. */
  lotOn(spot: Spot): Lot | null {
    return tileAt(spot) < this.tiles ? lotOn(this.round, spot) : null;
  }

  look(seed: number, stature = 0): Look {
    const { country } = namesake(this.round);
    return lookOf(this.palette, country, Math.imul(this.round, 7919) + seed, stature);
  }

  draw(kit: Kit, lot: Lot, model: Model): void {
    const { x, z } = middleOf(lot);
    const stature = lot.bustle * lot.bustle;
    kit.place({ at: [x, 0, z], turn: (lot.facing * Math.PI) / 2 }, () => {
      model(kit, this.look(lot.tile, stature));
    });
  }
}
