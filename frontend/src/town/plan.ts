/** The few choices that shape a whole town: its street grid, railway and water. */

import { clamp, sin } from "../games/engine/exact";
import { diceAt } from "./chance";
import type { Spot } from "./spiral";

/** Towns are laid out in square districts. The middle one is the 400-tile starting town. */
export const DISTRICT = 20;
export const HALF_DISTRICT = DISTRICT / 2;

export interface Oval extends Spot {
  across: number;
  deep: number;
}

export interface Plan {
  round: number;
  /** The x of each street that runs along z, repeated in every district. */
  columns: readonly number[];
  /** The z of each street that runs along x. */
  rows: readonly number[];
  /** The railway takes the place of the street in this row. */
  railRow: number;
  /** The least corner of the grand station. */
  station: Spot;
  /** The river, if there is one, takes the place of the street in this column. */
  riverColumn: number | null;
  /** A town without a river has this lake, so that every town has boats. */
  homeLake: Oval | null;
  /** The z of the promenade. The sea begins just past it. */
  coast: number;
  /** A phase for every curve, so that no two towns bend alike. */
  twist: number;
}

const COLUMNS = [
  [-7, -2, 2, 7],
  [-8, -3, 2, 6],
  [-6, -2, 3, 8],
  [-7, -3, 1, 7],
];

// Each leaves a band at least four tiles deep, clear of the railway, for the stadium and the lake.
const ROWS = [
  { rows: [-7, -3, 2, 8], railRow: -3, band: [3, 7] },
  { rows: [-8, -4, 1, 6], railRow: -4, band: [2, 5] },
  { rows: [-7, -2, 3, 7], railRow: 3, band: [-6, -3] },
  { rows: [-8, -2, 3, 8], railRow: 3, band: [-7, -3] },
];

export function planOf(round: number): Plan {
  const dice = diceAt(round, 0, 0, 1);
  const columns = dice.pick(COLUMNS);
  const { rows, railRow, band } = dice.pick(ROWS);
  const wetColumn = columns[dice.pick([0, 3])];
  const hasRiver = dice.chance(0.36);
  const homeLake = {
    x: Math.sign(wetColumn) * 6.5 - 0.5,
    z: (band[0] + band[1]) / 2,
    across: 2.5,
    deep: (band[1] - band[0]) / 2 + 0.2,
  };
  return {
    round,
    columns,
    rows,
    railRow,
    station: { x: dice.whole(columns[1] + 1, columns[2] - 2), z: railRow },
    riverColumn: hasRiver ? wetColumn : null,
    homeLake: hasRiver ? null : homeLake,
    coast: 2 * DISTRICT + rows[0],
    twist: dice.between(0, 6),
  };
}

/** Which district a coordinate is in, counting from the middle one. */
export function districtIndex(coordinate: number): number {
  return Math.floor((coordinate + HALF_DISTRICT + 0.5) / DISTRICT);
}

/** A coordinate as seen from the middle of its district. */
export function withinDistrict(coordinate: number): number {
  return coordinate - districtIndex(coordinate) * DISTRICT;
}

export const RAIL_HEIGHT = 0.3;

/** Where the track is at `x`: straight through the station, then in S-bends. */
export function railZ({ station, twist }: Plan, x: number): number {
  const along = x - station.x - 0.5;
  const eased = clamp((Math.abs(along) - 1.5) / 5, 0, 1);
  const bend = eased * eased * (3 - 2 * eased) * sin(along / 3.4 + twist);
  return station.z + 0.5 + 1.2 * bend;
}
