import { eyes, INK, oval, pair, type Sprite } from "../../kit/sprite";
import type { GiftId } from "./gifts";
import type { MonsterKind } from "./monsters";

export const KEEPER: Sprite = [
  ["M-4 10v5M4 10v5", INK, 4],
  ["M-10 12Q-9-6 0-8Q9-6 10 12z", "#ff8a3c"],
  [oval(0, -9, 8), "#b9774d"],
  ...eyes(2, -8, 3, 2.2),
  ["M-12-12q12-4 24 0q-4-3-6-4q-3-11-14-11q3 5 1 11z", "#ffc933"],
  ["M7 1l8-5v3", "#6b4424", 2],
  ["M11-1h8l1 10h-10z", "#fff6c2"],
];

export const MONSTERS: Record<MonsterKind, Sprite> = {
  shade: [
    ["M-12 14V-3a12 12 0 0 1 24 0v17l-6-5l-6 5l-6-5z", "#a79bf0"],
    [pair(1, -3, 5, 3, 4) + oval(1, 5, 2, 3), INK],
  ],
  bat: [
    ["M0-3Q-10-14-21-3q5 0 6 6q4-4 7 1L0 8L8 4q3-5 7-1q1-6 6-6Q10-14 0-3z", "#c4519f"],
    [`${oval(0, 0, 7)}M-6-3l-1-9l6 6M6-3l1-9l-6 6`, "#7d2a72"],
    [pair(0, -1, 3, 1.8), "#ffe45e"],
  ],
  toadstool: [
    ["M-7-2h14l2 16h-18z", "#f1e4c8"],
    ["M-17 0a17 16 0 0 1 34 0z", "#f04060"],
    [pair(0, -5, 9, 3) + oval(0, -10, 3), "#fff"],
    [pair(0, 4, 3.5, 1.6) + oval(0, 10, 2.5), INK],
  ],
  boar: [
    ["M-9 8v7M7 8v7", "#4d2b2b", 5],
    [`${oval(-1, 0, 17, 12)}M-14-6l2-10l5 5l4-7l4 6l5-5l2 8z`, "#a4654e"],
    [oval(16, 3, 5), "#e59a94"],
    ["M10 7q8 4 9-9", "#fff", 2.5],
    [oval(8, -3, 2.3), "#ff2c4c"],
  ],
  ooze: [
    ["M-20 14Q-20-17 0-17T20 14q-5 4-10 0q-5 6-10 0q-10 6-20 0z", "#5fd68a"],
    [oval(-8, -8, 4, 3) + oval(10, 8, 3), "#c1ffd6"],
    ...eyes(2, -1, 6, 4),
  ],
  drip: [["M0-12Q14 9 0 9Q-14 9 0-12z", "#8af0ac"], ...eyes(0, 2, 2.6, 2.2)],
  pumpkin: [
    ["M0-11q0-7 6-8", "#6fbf4a", 3],
    [pair(0, 1, 6, 10, 13), "#e56a12"],
    [oval(0, 1, 8, 13), "#ff8f2b"],
    ["M-9 0l4-6l3 6zM9 0l-4-6l-3 6zM-9 4l5 2l4-2l4 2l5-2l-4 6h-10z", "#fff2a0"],
  ],
  witch: [
    ["M-18 11h34M-18 11l-6-3M-18 11l-6 4", "#c9a15c", 3],
    ["M-10 12L0-6l10 18z", "#3f7fd9"],
    [oval(1, -5, 7), "#a6e07a"],
    ["M-13-8h27l-8-4l-9-15l-2 15z", "#3f7fd9"],
    [pair(3, -4, 3, 1.4), INK],
  ],
  moth: [
    ["M0 0C-20-46-62-30-44 2C-56 36-14 40 0 8C14 40 56 36 44 2C62-30 20-46 0 0z", "#d9b6f2"],
    [pair(0, -11, 31, 10) + pair(0, 17, 27, 6), "#8a3fc4"],
    [pair(0, -11, 31, 4), "#ffe45e"],
    [oval(0, 4, 10, 24), "#f6ecd4"],
    ["M-4-18q-4-16-14-16M4-18q4-16 14-16M-7 8h14M-6 16h12", "#c9a15c", 2.5],
    [pair(0, -10, 5, 3.5, 4.5), "#d41f5a"],
  ],
  stag: [
    [
      "M-10-16q-20-4-22-26M-22-22l-15-2M-27-29l7-13M10-16q20-4 22-26M22-22l15-2M27-29l-7-13",
      "#e8dfc8",
      4,
    ],
    ["M-26 28Q-30-6 0-6T26 28l-9-6l-8 9l-9-7l-9 7l-8-9z", "#3d6f7a"],
    ["M-16-18q16-9 32 0l-2 16l-8 22h-12l-8-22z", "#f7f1df"],
    [pair(0, -7, 8, 4.5, 5.5) + pair(0, 13, 2.5, 1.2, 2.5), INK],
    [pair(0, -7, 8, 2), "#4ff0ff"],
  ],
  eclipse: [
    [
      "M0-46l9 17l22-8l-2 23l18 14l-18 12l2 23l-22-6L0 46l-9-17l-22 6l2-23L-47 0l18-14l-2-23l22 8z",
      "#ff7a3c",
    ],
    [oval(0, 0, 32), "#ffd76a"],
    [oval(1, 0, 29), "#140c2c"],
    ["M-21 0Q0-21 21 0Q0 21-21 0z", "#fff"],
    [oval(0, 0, 9), "#e01f4f"],
    [oval(0, 0, 2.5, 8), INK],
  ],
};

/** Each is stroked in a box of 24. */
export const GIFT_ICONS: Record<GiftId, string> = {
  blaze: "M0-11C12 0 9 10 0 10S-11 1-4-4q1 4 3 3q2-4 1-10z",
  wick: "M-10-8l8 8l-8 8M1-8l8 8l-8 8",
  prism: "M0 10V-10M0 10L-10-7M0 10L10-7",
  lance: "M-10 10L10-10h-8M10-10v8M-7-3L3 7",
  firefly: `${oval(0, 0, 9)}${oval(7, -6, 3)}`,
  frost: "M0-11v22M-10-6L10 6M-10 6L10-6",
  boots: "M-7-10h9v10l9 4v6h-18z",
  comet: `${oval(5, 5, 5)}M-10-10l9 9M-2-10l6 6M-10-2l6 6`,
  magnet: "M-8-10v11a8 8 0 0 0 16 0v-11M-8-5h3M8-5h-3",
  heart: "M0 10C-17-1-9-15 0-6C9-15 17-1 0 10z",
  tea: "M-9-2h15v6a7 6 0 0 1-15 0zM6 0h5v4h-5M-4-7v-4M2-7v-4",
  oil: "M0-11Q17 10 0 10Q-17 10 0-11z",
};
