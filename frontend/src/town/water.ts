/** Water is a smooth shape. Tiles near enough to it are left unbuilt, and the shore curves through them. */

import { length, sin } from "../games/engine/exact";
import { diceAt } from "./chance";
import { DISTRICT, districtIndex, type Oval, type Plan } from "./plan";

const RIVER_HALF_WIDTH = 0.55;
/** Land begins again past the sea, or half of a huge town would be under water. */
export const SEA_WIDTH = 3 * DISTRICT;
/** A tile whose middle is nearer the water than this has no room for a building. */
const BANK = 0.6;
const FAR = 99;
const HUMP = { height: 0.24, reach: 1.5 };

export function riverX({ riverColumn, twist }: Plan, z: number): number {
  return (riverColumn ?? FAR) + 0.85 * sin(z / 2.6 + twist) + 0.3 * sin(z / 7.1);
}

/** How high the road is: it humps over the river. */
export function roadHeight(plan: Plan, x: number, z: number): number {
  if (plan.riverColumn === null) return 0;
  const near = Math.max(0, 1 - Math.abs(x - riverX(plan, z)) / HUMP.reach);
  return HUMP.height * near * near * (3 - 2 * near);
}

function lakeAround(plan: Plan, x: number, z: number): Oval | null {
  const [column, row] = [districtIndex(x), districtIndex(z)];
  if (column === 0 && row === 0) return plan.homeLake;
  const dice = diceAt(plan.round, column, row, 2);
  if (!dice.chance(0.15)) return null;
  return {
    x: column * DISTRICT + dice.between(-2, 1),
    z: row * DISTRICT + dice.between(-2, 1),
    across: dice.between(4, 6),
    deep: dice.between(3.5, 5.5),
  };
}

function fromLake(plan: Plan, x: number, z: number): number {
  const lake = lakeAround(plan, x, z);
  if (!lake) return FAR;
  const reach = length((x - lake.x) / lake.across, (z - lake.z) / lake.deep);
  const ripple = 3 / lake.deep;
  const coves = 0.08 * lake.deep * (1 + sin(x * ripple + plan.twist) * sin(z * ripple + x / 2));
  return (reach - 1) * Math.min(lake.across, lake.deep) + coves;
}

function fromRiver(plan: Plan, x: number, z: number): number {
  return plan.riverColumn === null ? FAR : Math.abs(x - riverX(plan, z)) - RIVER_HALF_WIDTH;
}

function fromSea({ coast, twist }: Plan, x: number, z: number): number {
  const beach = 2 + 0.9 * sin(x / 3 + twist);
  return Math.max(coast + beach - z, z - (coast + SEA_WIDTH - beach));
}

/** Roughly how many tiles a point is from the shore. It is negative in the water. */
export function fromShore(plan: Plan, x: number, z: number): number {
  return Math.min(fromSea(plan, x, z), fromLake(plan, x, z), fromRiver(plan, x, z));
}

export function waterAt(plan: Plan, x: number, z: number): "sea" | "lake" | "river" | null {
  if (fromSea(plan, x, z) < BANK) return "sea";
  if (fromRiver(plan, x, z) < BANK) return "river";
  return fromLake(plan, x, z) < BANK ? "lake" : null;
}
