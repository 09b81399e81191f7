/** What a town, its streets and its places are called. */

import PLACES from "../../../chalicelib/town/places.json";
import COMMON from "./commonNames.json";
import type { Country } from "./kinds";
import LOCAL from "./localNames.json";
import { isBuilding, type Lot, type LotKind, labelOf } from "./lot";
import { DISTRICT, districtIndex, type Plan, planOf, withinDistrict } from "./plan";
import { isColumn, isRow } from "./streets";

export interface Namesake {
  name: string;
  country: Country;
  streets: string[];
}

/** A lot as players read about it. The server's `Lot` has the same fields. */
export interface Place extends Pick<Lot, "kind" | "tile" | "x" | "z" | "size"> {
  label: string;
  name: string;
  address: string;
}

const SHORT_FORMS: Record<string, string> = {
  Avenue: "Ave",
  Boulevard: "Blvd",
  Close: "Cl",
  Crescent: "Cres",
  Drive: "Dr",
  Road: "Rd",
  Street: "St",
};

const cycle = <Item>(items: readonly Item[], index: number) =>
  items[((index % items.length) + items.length) % items.length];

export function namesake(round: number): Namesake {
  // The same stride as the server's, which visits every place before any comes again.
  return cycle(PLACES, round * 7) as Namesake;
}

/** The starting town's eight streets take the place's own names, and the country's follow. */
function streetName(round: number, lines: readonly number[], at: number, isRow: boolean): string {
  const { streets, country } = namesake(round);
  const line = districtIndex(at) * lines.length + lines.indexOf(withinDistrict(at));
  return cycle([...streets, ...LOCAL[country].streets], 2 * line + Number(isRow));
}

/** The nearest street line. Far out at sea there is no row, so the search gives up. */
function nearest(from: number, isStreet: (at: number) => boolean): number {
  for (let away = 0; away < DISTRICT; away += 1) {
    if (isStreet(from + away)) return from + away;
    if (isStreet(from - away)) return from - away;
  }
  return Infinity;
}

function addressOf(plan: Plan, { x, z, facing }: Lot): { street: string; address: string } {
  const row = nearest(z, (at) => isRow(plan, at));
  const column = nearest(x, (at) => isColumn(plan, at));
  const rowName = () => streetName(plan.round, plan.rows, row, true);
  const columnName = () => streetName(plan.round, plan.columns, column, false);
  if (row === z && column === x) {
    const shorten = (name: string) => name.replace(/\w+$/, (last) => SHORT_FORMS[last] ?? last);
    return { street: rowName(), address: `${shorten(rowName())} & ${shorten(columnName())}` };
  }
  const [fromRow, fromColumn] = [Math.abs(z - row), Math.abs(x - column)];
  const onRow = fromRow < fromColumn || (fromRow === fromColumn && facing % 2 === 0);
  const [street, along, back] = onRow ? [rowName(), x, z - row] : [columnName(), z, x - column];
  // Numbers grow from the middle of town, odd on one side; lots behind the street add a letter.
  const number = 4 * Math.abs(along) + (along < 0 ? -1 : 1) + Number(back > 0);
  const letter = Math.abs(back) > 1 ? "ABCDEFGH"[Math.abs(back) - 2] : "";
  return { street, address: `${number}${letter} ${street}` };
}

function nameOf(round: number, lot: Lot, street: string, address: string): string {
  const { name: town, country } = namesake(round);
  const { kind } = lot;
  const [column, row] = [districtIndex(lot.x), districtIndex(lot.z)];
  const turn = round + lot.serial + 5 * column + 7 * row;
  if (kind === "restaurant" || kind === "shop" || kind === "club") {
    return cycle(LOCAL[country][kind], turn);
  }
  const stem = street.replace(/ \w+$/, "");
  // Only the first district's landmarks carry the town's name, or a megacity would repeat it.
  const isLocal = isBuilding(kind) && (column !== 0 || row !== 0);
  const parts: Record<string, string> = {
    town: isLocal ? stem : town,
    street: stem,
    fullStreet: street,
    address,
    word: cycle(COMMON.words, turn + kind.length),
  };
  const pattern = COMMON.patterns[kind satisfies LotKind];
  return pattern.replace(/\{(\w+)\}/g, (_, part) => parts[part]);
}

export function describe(round: number, lot: Lot): Place {
  const { kind, tile, x, z, size } = lot;
  const { street, address } = addressOf(planOf(round), lot);
  const name = nameOf(round, lot, street, address);
  return { kind, label: labelOf(kind), name, address, tile, x, z, size };
}
