/**
 * The street grid. Roads always connect because nothing cuts a row or an avenue, and every piece
 * of the other columns ends on a row.
 */

import { districtIndex, type Plan, withinDistrict } from "./plan";
import { SEA_WIDTH, waterAt } from "./water";

function isAtSea({ coast }: Plan, z: number): boolean {
  return z > coast && z < coast + SEA_WIDTH;
}

export function isRow(plan: Plan, z: number): boolean {
  return z !== plan.railRow && plan.rows.includes(withinDistrict(z)) && !isAtSea(plan, z);
}

export function isColumn(plan: Plan, x: number): boolean {
  return x !== plan.riverColumn && plan.columns.includes(withinDistrict(x));
}

/** The two middle columns of each district. */
export function isAvenue({ columns }: Plan, x: number): boolean {
  return withinDistrict(x) === columns[1] || withinDistrict(x) === columns[2];
}

/** The z of the rows before and after a spot that is on neither, and not at sea. */
export function rowsAround(plan: Plan, z: number): [number, number] {
  let [before, after] = [z, z];
  while (!isRow(plan, before)) before -= 1;
  while (!isRow(plan, after)) after += 1;
  return [before, after];
}

export function isStreet(plan: Plan, x: number, z: number): boolean {
  if (isRow(plan, z)) return true;
  if (!isColumn(plan, x)) return false;
  if (isAtSea(plan, z)) return x === plan.columns[1];
  if (isAvenue(plan, x)) return true;
  const [before, after] = rowsAround(plan, z);
  for (let along = before + 1; along < after; along += 1) {
    if (waterAt(plan, x, along)) return false;
  }
  return true;
}

/** Whether a big landmark may stand on this street and leave both its ends connected. */
export function mayBuildOver(plan: Plan, x: number, z: number): boolean {
  if (isRow(plan, z) || isAvenue(plan, x) || isAtSea(plan, z)) return false;
  const [before, after] = rowsAround(plan, z);
  const crossesRailway = before < plan.railRow && plan.railRow < after;
  return districtIndex(before) === districtIndex(after) && !crossesRailway;
}
