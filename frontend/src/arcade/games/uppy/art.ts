import { eyes, INK, oval, pair, type Sprite } from "../../kit/sprite";
import type { ThingKind } from "./tower";

export const SKIES = [
  { name: "Orchard", sky: ["#6cc8f7", "#e2f8e0"], far: "#7fcb94", turf: "#62c750" },
  { name: "Rooftops", sky: ["#ff9f7a", "#ffe6ad"], far: "#d98a7c", turf: "#e2614f" },
  { name: "Frost Peaks", sky: ["#6f9be0", "#dcefff"], far: "#9dbbe6", turf: "#ffffff" },
  { name: "Gale Country", sky: ["#3e5477", "#93b0bd"], far: "#56718d", turf: "#7fe0c3" },
  { name: "Aurora", sky: ["#1b1b55", "#2a9a96"], far: "#22527a", turf: "#b98cff" },
  { name: "The Stars", sky: ["#0c0826", "#45206e"], far: "#2c1857", turf: "#ffd75e" },
];

export const UPPY: Sprite = [
  ["M-6-2v5h-5M6-2v5h5", "#ff8a2b", 3],
  ["M0-30q-6-9 0-12M1-30q4-8 9-7", "#ffb020", 3],
  [oval(0, -16, 16.5), INK],
  [oval(0, -16, 15), "#ffd93d"],
  [oval(2, -9, 9, 7), "#fff3b8"],
  ["M-14-11q14 6 28 0M-12-10l-10 5", "#ff4f6e", 4],
  ...eyes(4, -21, 5.5, 4.2),
  ["M2-16h11l-6 5z", "#ff8a2b"],
];

export const WING: Sprite = [["M0 0q-15-6-17 3q8 8 17 2z", "#ffb020"]];

export const THINGS: Record<ThingKind, Sprite> = {
  star: [
    ["M0-11l3 7l8 1l-6 5l2 8l-7-4l-7 4l2-8l-6-5l8-1z", "#d98a00", 4],
    ["M0-11l3 7l8 1l-6 5l2 8l-7-4l-7 4l2-8l-6-5l8-1z", "#ffe45e"],
  ],
  feather: [
    ["M-8 9C-11-4 0-12 10-12C11-1 4 9-8 9z", "#2e86d6", 3],
    ["M-8 9C-11-4 0-12 10-12C11-1 4 9-8 9z", "#eaf8ff"],
    ["M-10 12L5-6", "#2e86d6", 1.5],
  ],
  balloon: [
    ["M0 8q4 8 0 16", "#fff", 1.5],
    [oval(0, -5, 12, 14), "#ff4f6e"],
    [oval(-4, -10, 3, 4), "#ffffff99"],
  ],
  bubble: [
    [oval(0, 0, 12), "#9ff4ff66"],
    [`${oval(0, 0, 12)}M-7-2a7 7 0 0 1 5-5`, "#fff", 2],
  ],
  heart: [["M0 11C-18-1-10-16 0-7C10-16 18-1 0 11z", "#ff5470"]],
  wasp: [
    [pair(-1, -13, 6, 5, 8), "#ffffffbb"],
    ["M-14-3l-10 4l10 3z", INK],
    [oval(0, 0, 17, 11), INK],
    [oval(0, 0, 15.5, 9.5), "#ff9d1e"],
    ["M-8-7v14M-1-8v16", INK, 3.5],
    ...eyes(9, -2, 3, 3),
    ["M5-8l8 3", INK, 2],
  ],
  icicle: [
    ["M-9-20h18L0 16z", "#2f6fb5", 3],
    ["M-9-20h18L0 16z", "#d9f6ff"],
  ],
};
