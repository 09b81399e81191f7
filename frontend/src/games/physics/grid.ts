import type { Input } from "../engine/rules";

export const DIRECTIONS = ["left", "right", "up", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function pressedDirection(input: Input): Direction | undefined {
  return DIRECTIONS.find((direction) => input.pressed(direction));
}

/** The change of index for one step on a grid that is stored row by row. */
export function stride(direction: Direction, columns: number): number {
  return { left: -1, right: 1, up: -columns, down: columns }[direction];
}
