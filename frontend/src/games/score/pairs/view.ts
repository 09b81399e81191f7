import { cardBack, cardBlank } from "../../art/playingCard";
import { caption } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Card, DEALS, type Pairs } from "./rules";

const LEAF = "#2f9e4f";
const round = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** Each fruit is a few filled paths, back to front. */
const FRUIT: [path: string, color: string][][] = [
  [
    ["M0-10Q-20-18-17 4Q-12 22 0 17Q12 22 17 4Q20-18 0-10z", "#e0303f"],
    ["M0-10q0-14 12-12q-2 10-12 12z", LEAF],
  ],
  [
    ["M10-20Q24 18-18 18l-1-6Q10 8 6-19z", "#f5c116"],
    ["M5-24h6v6h-5z", "#6b4329"],
  ],
  [
    [round(0, 2, 17), "#ff8a1f"],
    ["M0-12q-4-12-14-8q4 10 14 8z", LEAF],
  ],
  [
    [
      [
        [-11, -7],
        [0, -8],
        [11, -7],
        [-6, 4],
        [6, 4],
        [0, 15],
      ]
        .map(([x, y]) => round(x, y, 6.5))
        .join(""),
      "#7a3fd0",
    ],
    ["M0-13q2-12 13-9q-3 9-13 9z", LEAF],
  ],
  [
    ["M-21-6a21 21 0 0 0 42 0z", LEAF],
    ["M-17-6a17 17 0 0 0 34 0z", "#ff5d7a"],
    [round(-8, 0, 1.6) + round(0, 5, 1.6) + round(8, 0, 1.6), "#22263a"],
  ],
  [
    ["M0-22Q7-22 9-8Q26 20 0 21Q-26 20-9-8Q-7-22 0-22z", "#8fc93a"],
    [round(0, 8, 7), "#8a5632"],
  ],
  [
    ["M0-4l-13-18l9 5l4-10l4 10l9-5z", LEAF],
    ["M0-9c18 0 18 33 0 33s-18-33 0-33z", "#e6a122"],
    ["M-8 0l15 15l1-2l-15-15zM8 0l-15 15l-1-2l15-15z", "#9a6228"],
  ],
  [
    [round(0, 2, 19), "#6b4329"],
    [round(0, 2, 14), "#fff"],
    [round(0, 2, 9), "#cfe6f0"],
  ],
];

function fruit(pen: Pen, kind: number): void {
  for (const [path, color] of FRUIT[kind]) pen.shape(path, color);
}

function stall(pen: Pen, tick: number): void {
  pen.backdrop("#ffe9b8", "#f2b866");
  for (const kind of range(FRUIT.length)) {
    pen.at({ x: 26 + kind * 44, y: 88, scale: 0.8, turn: Math.sin(tick / 20 + kind) * 0.12 }, () =>
      fruit(pen, kind),
    );
  }
  for (const stripe of range(9)) {
    pen.at({ x: stripe * 40 }, () =>
      pen.shape("M0 0h40v36a20 20 0 0 1-40 0z", stripe % 2 ? "#fffaf0" : "#e8543f"),
    );
  }
  pen.box(0, 104, 360, 436, "#b9773f");
  for (const plank of range(7))
    pen.box(0, 108 + plank * 62, 360, 58, plank % 2 ? "#d39556" : "#cb8a4c", 4);
}

function card(pen: Pen, { x, y, turned, matched, fruit: kind }: Card): void {
  pen.at({ x, y, scale: matched ? 1.25 : 1.4 }, () => {
    pen.canvas.scale(Math.max(0.1, Math.abs(turned * 2 - 1)), 1);
    if (turned < 0.5) return cardBack(pen, "#168a8f");
    cardBlank(pen, matched ? "#fff0b8" : undefined);
    fruit(pen, kind);
  });
}

export default {
  draw(pen, { tick, cards, wait }) {
    stall(pen, tick);
    for (const each of cards) card(pen, each);
    if (wait > 24) caption(pen, "Remember them", 88);
  },
  status: ({ deal }) => `Deal ${deal + 1} of ${DEALS.length}`,
  effects: {
    flip: { notes: tune("triangle", 0.015, 587, 659) },
    match: { notes: tune("sine", 0.07, 523, 659, 1047), sparks: "#ff8a1f" },
    wrong: { notes: tune("sine", 0.08, 294, 277) },
  },
} satisfies View<Pairs>;
