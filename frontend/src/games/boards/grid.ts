import { type Point, range } from "../engine/exact";

/** Cells numbered row by row from the top left corner, which is at (x, y). */
export interface Grid extends Point {
  columns: number;
  rows: number;
  wide: number;
  tall: number;
}

/** The cell under a point, or -1. */
export function cellAt(grid: Grid, point: Point): number {
  const column = Math.floor((point.x - grid.x) / grid.wide);
  const row = Math.floor((point.y - grid.y) / grid.tall);
  if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows) return -1;
  return row * grid.columns + column;
}

export function middleOf(grid: Grid, cell: number): Point {
  return {
    x: grid.x + ((cell % grid.columns) + 0.5) * grid.wide,
    y: grid.y + (Math.floor(cell / grid.columns) + 0.5) * grid.tall,
  };
}

export function middlesOf(grid: Grid): Point[] {
  return range(grid.columns * grid.rows).map((cell) => middleOf(grid, cell));
}
