import type { Pen } from "../engine/Pen";

export const CARD = { width: 48, height: 66 };
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
// Four colours, so that a suit can be told at a glance.
const SUITS = [
  { color: "#22263a", path: "M0-12Q18 2 9 7Q4 9 1 4l3 8h-8l3-8Q-4 9-9 7Q-18 2 0-12z" },
  { color: "#e0303f", path: "M0 12Q-18-2-10-9Q-3-13 0-5Q3-13 10-9Q18-2 0 12z" },
  { color: "#1c8a4c", path: "M-3-1a6 6 0 1 1 6 0a6 6 0 1 1-2 6l3 7h-8l3-7a6 6 0 1 1-2-6z" },
  { color: "#2a6fe0", path: "M0-13l11 13l-11 13l-11-13z" },
];

/** A card's blank face, round the origin. */
export function cardBlank(pen: Pen, color = "#fffdf6"): void {
  const { width, height } = CARD;
  pen.box(-width / 2 - 1, -height / 2 - 1, width + 2, height + 4, "#0004", 7);
  pen.box(-width / 2, -height / 2, width, height, color, 6);
}

/** `rank` runs from 0, the ace, to 12. */
export function cardFace(pen: Pen, { rank, suit }: { rank: number; suit: number }, paper?: string) {
  const { color, path } = SUITS[suit];
  cardBlank(pen, paper);
  pen.text(RANKS[rank], 0, -15, color, { size: 26 });
  pen.at({ y: 14 }, () => pen.shape(path, color));
}

export function cardBack(pen: Pen, color: string): void {
  cardBlank(pen);
  pen.box(-21, -30, 42, 60, color, 4);
  pen.curve("M0-24l16 24l-16 24l-16-24zM0-12l8 12l-8 12l-8-12z", "#fff8", 2);
}
