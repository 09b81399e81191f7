import type { VNode } from "preact";
import { type Point, upTo } from "./board";

export const SQUARE = 44;
export const SQUARES_HEIGHT = 398;
/** Squares are big enough as they are, and a wrong move costs more than a second tap. */
export const SQUARES_REACH = 5;

/** The middle of one of 64 squares, counted from the top left. Seat 1 sees the board turned. */
export function centreOf(square: number, you = 0): Point {
  const seen = you ? 63 - square : square;
  return { x: 26 + (seen % 8) * SQUARE, y: 64 + Math.floor(seen / 8) * SQUARE };
}

export function squareName(square: number): string {
  return `${"abcdefgh"[square % 8]}${8 - Math.floor(square / 8)}`;
}

export function Square({ x, y, fill }: Point & { fill: string }): VNode {
  return <rect x={x - SQUARE / 2} y={y - SQUARE / 2} width={SQUARE} height={SQUARE} fill={fill} />;
}

export function Squares({ light, dark }: { light: string; dark: string }): VNode {
  return (
    <g shape-rendering="crispEdges">
      {upTo(64).map((square) => (
        <Square
          key={square}
          {...centreOf(square)}
          fill={(square + (square >> 3)) % 2 ? dark : light}
        />
      ))}
    </g>
  );
}
