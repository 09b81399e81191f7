import { PIECES, type Piece, type PieceId } from "./pieces";

export type Facing = "front" | "right" | "back" | "left";

/** A piece, metres right of and in front of the room's middle, and which way it looks. */
export type Placement = readonly [
  piece: PieceId,
  x: number,
  z: number,
  facing?: Facing,
  options?: { colour?: number; game?: string },
];

export interface Plan {
  /** Across and deep, in whole metres. */
  size: readonly [number, number];
  floor: readonly [pattern: "boards" | "tiles" | "plain", colour: number];
  /** None in the open air. */
  walls?: number;
  /** The colour of furniture that names none. */
  accent: number;
  dark?: true;
  /** In the open air, what lies past the far edge, if not a hedge and trees. */
  beyond?: "sea" | "tarmac" | "rails";
  /** The skill whose uniform one of the regulars wears. */
  staff?: string;
  pieces: readonly Placement[];
}

export interface Point {
  x: number;
  z: number;
}

export interface Spot extends Point {
  /** Radians from facing the front. */
  turn: number;
}

export interface Fixture extends Spot, Piece {
  id: PieceId;
  colour: number;
  /** Its size along the room's own x and z. */
  footprint: Point;
}

const QUARTERS: Record<Facing, number> = { front: 0, right: 1, back: 2, left: 3 };

export function fixturesOf(plan: Plan): Fixture[] {
  return plan.pieces.map(([id, x, z, facing = "front", options]) => {
    const [across, , deep] = PIECES[id].size;
    const footprint = QUARTERS[facing] % 2 ? { x: deep, z: across } : { x: across, z: deep };
    const turn = (QUARTERS[facing] * Math.PI) / 2;
    return { ...PIECES[id], id, x, z, turn, footprint, colour: plan.accent, ...options };
  });
}

/** In the order that the server numbers them. */
export function seatsOf(plan: Plan): Spot[] {
  return fixturesOf(plan).flatMap(({ x, z, turn, seats = [] }) =>
    seats.map((along) => ({ x: x + along * Math.cos(turn), z: z - along * Math.sin(turn), turn })),
  );
}

export function findFixture(plan: Plan, id: PieceId): Fixture | undefined {
  return fixturesOf(plan).find((fixture) => fixture.id === id);
}

export const distance = (from: Point, to: Point): number =>
  Math.hypot(to.x - from.x, to.z - from.z);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.x - from.x, to.z - from.z);
