import { eyes, INK, oval, pair, type Sprite } from "../../kit/sprite";
import type { FoeKind } from "./foes";

function leafy(dark: string, light: string): Sprite {
  return [
    [oval(0, 12, 15, 5), "#00000022"],
    ["M0 11V-4", "#7a4e2e", 7],
    [pair(0, -8, 8, 11) + oval(0, -18, 12), dark],
    [oval(-4, -19, 7) + oval(7, -10, 5), light],
  ];
}

const FIR: Sprite = [
  ["M0 14V0", "#5e4432", 6],
  ["M0-30l11 18h-4l11 20h-36l11-20h-4z", "#3a7f86"],
  ["M0-30l8 13l-8-2l-8 2zM-11-4l11-3l11 3l2 4l-13-3l-13 3z", "#fff"],
];
const CRAG: Sprite = [
  ["M-16 14l4-24l8-14l8 12l6-4l6 30z", "#2e2230"],
  ["M-4-14l3 10l-4 8l5 8", "#ff7a3c", 1.5],
];

/** In the order of `LANDS`. */
export const SCENERY = [
  {
    grass: "#8fd46a",
    tuft: "#fff6b0",
    road: "#e6cf98",
    pool: "#58b7ee",
    tree: leafy("#3f9e55", "#64c063"),
  },
  {
    grass: "#56a85e",
    tuft: "#2f7d47",
    road: "#bfa06c",
    pool: "#3f97d6",
    tree: leafy("#1f6b48", "#338c55"),
  },
  {
    grass: "#6b8a62",
    tuft: "#b9c96a",
    road: "#93805c",
    pool: "#386c70",
    tree: leafy("#5b4a80", "#7d69a6"),
  },
  { grass: "#e2eefa", tuft: "#b1c9e6", road: "#b4c2da", pool: "#79bfee", tree: FIR },
  { grass: "#66505a", tuft: "#e58a52", road: "#8d7068", pool: "#ff6a2b", tree: CRAG },
];

export const LOG: Sprite = [
  ["M-8 4L7-3", "#5c3617", 12],
  ["M-8 4L7-3", "#b0712f", 9],
  [oval(-8, 4, 4.5), "#ffe0a0"],
];
export const HERB: Sprite = [
  ["M0 9Q-13 6-10-4Q0-2 0 9Q0-2 10-4Q13 6 0 9z", "#0f6b43"],
  [pair(0, -5, 3.5, 4) + oval(0, -10, 4), "#ff5da2"],
  [oval(0, -6, 2), "#fff"],
];
export const ORE: Sprite = [
  ["M-12 9l3-11h17l4 11z", "#59607a"],
  ["M-7 3l-1-11l6 4l4-10l4 10l4-2l-3 9z", "#3de0ff"],
  ["M2-14v17h-4v-7z", "#d2f9ff"],
];
export const CHEST: Sprite = [
  ["M-12 9V-3q0-7 12-7t12 7V9z", "#a3481f"],
  ["M-12 9V-3q0-7 12-7t12 7V9zM-12-1h24M0-2v5", "#ffd23f", 2.5],
];
export const POTION: Sprite = [
  [`${oval(0, 3, 8)}M-3-10h6v8h-6z`, "#e9f6ff"],
  [oval(0, 3, 6), "#ff4f7e"],
];
export const FLAME: Sprite = [
  ["M0-26C16-8 13 6 0 6S-16-6-7-16q1 5 4 4q3-6 3-14z", "#ff7a2b"],
  ["M0-11C9 0 6 6 0 6S-8 0 0-11z", "#ffe45e"],
];
export const SWORD: Sprite = [
  ["M12-2.5h21l6 2.5l-6 2.5H12z", "#f2f7ff"],
  ["M12-6v12M6 0h6", "#e0a52b", 3],
];

export const HERO: Sprite = [
  ["M-3-8Q-17 0-14 10l13-3z", "#e8434f"],
  ["M-3 5v6M4 5v6", "#4a2f22", 4],
  ["M-7 6v-11q7-5 14 0v11z", "#2f6fe0"],
  ["M-6 2h12", "#ffd23f", 2],
  [oval(-1, -16, 9.5, 8.5), "#2b1a1a"],
  [oval(1, -12, 7, 6.5), "#a8683f"],
  ["M-7-17h15", "#ffd23f", 2.5],
  ...eyes(2.5, -12, 2.8, 2.1),
];

export const FOES: Record<FoeKind, Sprite> = {
  slime: [
    ["M-13 9Q-14-6 0-12Q14-6 13 9z", "#a45ee8"],
    [oval(-5, -4, 2, 3), "#e2c4ff"],
    ...eyes(3, 1, 4, 2.8),
  ],
  wolf: [
    ["M-12-3q-8-2-9-10M-9 4l-2 8M6 4l2 8", "#4d5670", 4],
    [`${oval(-2, 0, 13, 7)}M4-4l2-14l5 6l13 6l-3 5l-12 2z`, "#77829f"],
    [oval(13, -7, 1.8), "#ffe45e"],
    ["M15-1l2 4l2-4z", "#fff"],
  ],
  goblin: [
    ["M-7 12l2-14h10l2 14z", "#7d4a26"],
    [`${oval(0, -8, 8)}M-5-11l-12-4l10 10zM5-11l12-4l-10 10z`, "#c4d93f"],
    [pair(2, -8, 3, 1.6), "#c2183b"],
    ["M11-8q11 9 0 18z", "#4a2a12", 1.8],
  ],
  puffcap: [
    ["M-5-2h10l3 14h-16z", "#efe3c2"],
    [oval(0, -9, 15, 11), "#e8a63a"],
    [pair(0, -8, 8, 2.5) + oval(0, -14, 2.5), "#7d4a26"],
    [pair(0, 5, 3, 1.4), INK],
  ],
  hag: [
    ["M-12 13Q-10-14-2-20Q10-14 9 13z", "#35294f"],
    [oval(2, -7, 5), "#9fd1a0"],
    [pair(3, -8, 2, 1.2), INK],
    ["M14 13V-12", "#6b4424", 2.5],
    [oval(14, -15, 4), "#ff5df0"],
  ],
  golem: [
    [pair(0, 5, 18, 7, 9), "#636b85"],
    ["M-13 16l-3-26l8-10h16l8 10l-3 26h-9v-6h-8v6z", "#8891ad"],
    ["M-6-11h3M4-11h3M0-3l4 4l-4 4l-4-4z", "#3de0ff", 2.5],
  ],
  wraith: [
    ["M-16 13Q-6 6-10-8a10 11 0 0 1 20 0q0 16-7 19l-3-4l-5 7l-2-5z", "#d9cfe8"],
    [oval(1, -8, 6, 7), INK],
    [pair(2, -8, 2.6, 1.5), "#ff7a3c"],
    ["M13 12V-20q10 0 13 9", "#9aa0b8", 2.5],
  ],
  oak: [
    ["M-14-4l-18-6l-4-10M14-4l18-6l4-10", "#6b4424", 6],
    ["M-24 28q9-8 8-46h32q-1 38 8 46l-15-4l-9 5l-9-5z", "#855631"],
    [pair(0, -28, 17, 17, 14) + oval(0, -38, 18, 14), "#d9822b"],
    [pair(0, -4, 7, 4, 3), "#ffe45e"],
    ["M-8 14l4-5l4 4l4-4l4 5", INK, 3],
  ],
  toad: [
    [pair(0, 18, 26, 13, 8), "#4d8a2b"],
    [oval(0, 2, 31, 24) + pair(0, -19, 15, 10), "#7cc03f"],
    [oval(0, 13, 19, 11), "#eef2b0"],
    ...eyes(0, -20, 15, 6.5),
    ["M-20-3q20 10 40 0", INK, 2.5],
    ["M-7-22l-2-13l6 5l3-8l3 8l6-5l-2 13z", "#ff8fc7"],
  ],
  yeti: [
    [pair(0, 8, 27, 9, 18) + pair(0, 25, 11, 9, 6), "#8fa9d6"],
    [oval(0, -3, 25, 29), "#fff"],
    ["M-14-25q-13-2-11-15M14-25q13-2 11-15", "#51608f", 5],
    [oval(0, -10, 14, 12), "#4f8fe0"],
    ...eyes(0, -14, 6, 3),
    ["M-8-2l2-7l3 5h6l3-5l2 7z", "#fff"],
  ],
  drake: [
    ["M-4-4L-20-44L-46-10l12-2l6 12zM2-6L12-46l22 20z", "#ffa53c"],
    ["M-16 14q-22 12-28-4M-8 18v10M10 18v10M10 2l8-14", "#b8203f", 8],
    [`${oval(0, 8, 22, 15)}M10-20l-3-13l12 8l23 9l-3 9l-24 1z`, "#e8344f"],
    [oval(5, 14, 13, 7), "#ffd08a"],
    [oval(24, -17, 2.8), "#ffe45e"],
  ],
};
