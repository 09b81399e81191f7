import type { Dice } from "../../engine/dice";
import { range } from "../../engine/exact";

export const COLUMNS = 6;
export const ROWS = 7;
export const CELLS = range(COLUMNS * ROWS);

const AROUND = CELLS.map((cell) =>
  CELLS.filter((other) => {
    const across = Math.abs((cell % COLUMNS) - (other % COLUMNS));
    const down = Math.abs(Math.floor(cell / COLUMNS) - Math.floor(other / COLUMNS));
    return other !== cell && across <= 1 && down <= 1;
  }),
);

export interface Field {
  mines: boolean[];
  counts: number[];
  open: boolean[];
}

/** Opens a cell, and all round it if no mine is near. */
export function sweep(field: Field, cell: number): void {
  if (field.open[cell]) return;
  field.open[cell] = true;
  if (field.counts[cell] === 0 && !field.mines[cell])
    for (const next of AROUND[cell]) sweep(field, next);
}

export function hiddenWater({ open, mines }: Field): number[] {
  return CELLS.filter((cell) => !open[cell] && !mines[cell]);
}

/** The cells that the numbers on show prove to be safe. */
export function provenSafe({ open, counts }: Field): number[] {
  const clues = CELLS.filter((cell) => open[cell] && counts[cell] > 0);
  const hidden = clues.map((cell) => AROUND[cell].filter((next) => !open[next]));
  const known = new Set(
    hidden.filter((cells, clue) => cells.length === counts[clues[clue]]).flat(),
  );
  return hidden.flatMap((cells, clue) => {
    const unknown = cells.filter((cell) => !known.has(cell));
    return cells.length - unknown.length === counts[clues[clue]] ? unknown : [];
  });
}

/** Wherever reasoning would stall, a cell is given away at the start, so no field needs a guess. */
export function layField(dice: Dice, mineCount: number): Field {
  const laid = dice.shuffled(CELLS).slice(0, mineCount);
  const mines = CELLS.map((cell) => laid.includes(cell));
  const counts = AROUND.map((cells) => cells.filter((cell) => mines[cell]).length);
  const field = { mines, counts, open: CELLS.map(() => false) };
  const solved = { ...field, open: [...field.open] };
  for (let left = hiddenWater(solved); left.length > 0; left = hiddenWater(solved)) {
    const safe = provenSafe(solved);
    for (const cell of safe) sweep(solved, cell);
    if (safe.length > 0) continue;
    const gift = left.find((cell) => counts[cell] === 0) ?? dice.pick(left);
    sweep(field, gift);
    sweep(solved, gift);
  }
  return hiddenWater(field).length < 4 ? layField(dice, mineCount) : field;
}
