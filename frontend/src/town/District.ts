import type { Dice } from "../games/engine/dice";
import { length } from "../games/engine/exact";
import { diceAt } from "./chance";
import { BUILDINGS } from "./kinds";
import { beside, isBuilding, type Lot, type LotKind, middleOf, SIDES, spotsOf } from "./lot";
import { DISTRICT, HALF_DISTRICT, type Plan } from "./plan";
import { type Spot, tileAt } from "./spiral";

/** One district's lots, while they are being laid out and afterwards. */
export class District {
  readonly dice: Dice;
  readonly middle: Spot;
  readonly isHome: boolean;
  readonly spots: Spot[];
  private readonly corner: Spot;
  private readonly downtown: (Spot & { reach: number; peak: number }) | null;
  private readonly lots: (Lot | undefined)[] = new Array(DISTRICT * DISTRICT);
  private readonly counts = new Map<LotKind, number>();

  constructor(
    readonly plan: Plan,
    readonly column: number,
    readonly row: number,
  ) {
    this.dice = diceAt(plan.round, column, row, 3);
    this.isHome = column === 0 && row === 0;
    this.middle = { x: column * DISTRICT, z: row * DISTRICT };
    this.corner = { x: this.middle.x - HALF_DISTRICT, z: this.middle.z - HALF_DISTRICT };
    this.spots = spotsOf({ ...this.corner, size: DISTRICT });
    const heart = { x: this.middle.x - 0.5, z: this.middle.z + this.dice.between(-2, 0) };
    if (this.isHome) this.downtown = { ...heart, reach: 10, peak: 0.8 };
    else this.downtown = this.dice.chance(0.6) ? { ...heart, reach: 13, peak: 1 } : null;
  }

  get hasDowntown(): boolean {
    return this.downtown !== null;
  }

  holds({ x, z }: Spot): boolean {
    const [across, down] = [x - this.corner.x, z - this.corner.z];
    return across >= 0 && across < DISTRICT && down >= 0 && down < DISTRICT;
  }

  at(spot: Spot): Lot | undefined {
    return this.holds(spot) ? this.lots[this.indexOf(spot)] : undefined;
  }

  isFree(spot: Spot): boolean {
    return this.holds(spot) && !this.lots[this.indexOf(spot)];
  }

  bustleAt({ x, z }: Spot): number {
    if (!this.downtown) return 0;
    const { reach, peak } = this.downtown;
    return peak * Math.max(0, 1 - length(x - this.downtown.x, z - this.downtown.z) / reach);
  }

  /** The side of a square with the most of something along it, or null if there is none. */
  sideWith(wanted: (kind?: LotKind) => boolean, corner: Spot, size = 1): number | null {
    const spots = spotsOf({ ...corner, size });
    const counts = SIDES.map(
      (_, side) => spots.filter((spot) => wanted(this.at(beside(spot, side))?.kind)).length,
    );
    const most = Math.max(...counts);
    return most > 0 ? counts.indexOf(most) : null;
  }

  put(kind: LotKind, { x, z }: Spot, facing = 0): Lot {
    const size = isBuilding(kind) ? BUILDINGS[kind].size : 1;
    const spots = spotsOf({ x, z, size });
    const serial = this.counts.get(kind) ?? 0;
    const tile = Math.max(...spots.map(tileAt));
    const bustle = this.bustleAt(middleOf({ x, z, size }));
    const lot: Lot = { kind, x, z, size, tile, facing, bustle, serial, links: [], sway: [0, 0] };
    this.counts.set(kind, serial + 1);
    for (const spot of spots) this.lots[this.indexOf(spot)] = lot;
    return lot;
  }

  private indexOf({ x, z }: Spot): number {
    return (z - this.corner.z) * DISTRICT + x - this.corner.x;
  }
}
