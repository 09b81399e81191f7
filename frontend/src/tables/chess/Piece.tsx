import type { VNode } from "preact";
import { CREAM, INK } from "../kit/board";

const OUTLINES: Record<string, string> = {
  p: "M-8 13q6-6 5-13h-4l3-4a6.2 6.2 0 1 1 8 0l3 4H3q-1 7 5 13z",
  r: "M-9 13l2-17-4-3v-9h5v4h3v-4h6v4h3v-4h5v9L7-4l2 17z",
  n: "M-8 13q0-7 8-13l-5-1-6 4-4-5 8-10 1-6 4 4Q14-13 11 13z",
  b: "M-8 13l4-8Q-14-3-2-13a3 3 0 1 1 4 0Q14-3 4 5l4 8z",
  q: "M-9 13l-7-23 8 10v-15l5 13 3-17 3 17 5-13V0l8-10-7 23z",
  k: "M-9 13C-22-4-9-11-2-5v-7h-4v-4h4v-4h4v4h4v4H2v7C9-11 22-4 9 13z",
};
const DETAILS: Record<string, string> = {
  r: "M-6-4H6",
  n: "M-5-8h1M4-9q5 7 4 17",
  b: "M0-2l4-6M-3 5h6",
  q: "M-8 8q8-3 16 0",
  k: "M0-3V7M-9 8q9-3 18 0",
};

/** A piece by its letter in a FEN, where capitals are white. */
export function Piece({ letter }: { letter: string }): VNode {
  const kind = letter.toLowerCase();
  const isWhite = kind !== letter;
  return (
    <g
      fill={isWhite ? CREAM : "#3a3157"}
      stroke="#1c1630"
      stroke-width={1.6}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <path d={OUTLINES[kind]} />
      <rect x={-12} y={12} width={24} height={6} rx={2.5} />
      {kind in DETAILS && <path d={DETAILS[kind]} fill="none" stroke={isWhite ? INK : "#b9b0d9"} />}
    </g>
  );
}
