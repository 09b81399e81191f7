/** The shape on each city's skyline. */

import type { Pixels } from "./pixels";

/** A silhouette as half-widths from its tip down. A pair is that many rows of one half-width. */
type Outline = (number | [rows: number, half: number])[];
/** Each tower stands this far to the right of the landmark's middle. */
type Landmark = [offset: number, outline: Outline][];

const PRANG: Outline = [
  [4, 0],
  [7, 1],
  [6, 2],
  3,
  2,
  [4, 3],
  4,
  3,
  [3, 4],
  [3, 6],
  [3, 8],
  [3, 10],
];
const SMALL_PRANG: Outline = [
  [3, 0],
  [5, 1],
  [4, 2],
  [3, 3],
  [3, 4],
];
const MINARET: Outline = [[3, 0], [3, 1], 2, [6, 1], 2, [16, 1]];
const ONION: Outline = [[3, 0], 1, 2, [3, 3], 2, [14, 2]];

function slope(rows: number, from: number, to: number): Outline {
  return Array.from({ length: rows }, (_, row) => Math.round(from + ((to - from) * row) / rows));
}

const LANDMARKS: Record<string, Landmark> = {
  // Wat Arun
  bangkok: [
    [0, PRANG],
    [-14, SMALL_PRANG],
    [14, SMALL_PRANG],
  ],
  // Fuji, and Tokyo Tower
  tokyo: [
    [-16, slope(22, 4, 34)],
    [12, [[8, 0], 2, [9, 1], [2, 4], ...slope(18, 2, 6)]],
  ],
  // The Eiffel Tower
  paris: [[0, [[4, 0], 2, [13, 1], [6, 2], 4, ...slope(7, 2, 5), 7, ...slope(7, 5, 10)]]],
  // The Empire State and Chrysler buildings
  new_york: [
    [
      0,
      [
        [6, 0],
        [3, 1],
        [3, 3],
        [18, 4],
        [10, 6],
      ],
    ],
    [
      16,
      [
        [4, 0],
        [2, 1],
        [2, 2],
        [22, 3],
      ],
    ],
    [-14, [[22, 4]]],
  ],
  // The dome and turrets of the Taj Mahal Palace
  mumbai: [
    [0, [[3, 0], 1, 3, 4, 5, [4, 6], 7, [6, 5], [10, 22]]],
    [-19, [0, 0, 1, 2, [14, 3]]],
    [19, [0, 0, 1, 2, [14, 3]]],
  ],
  // NECOM House, and the National Theatre
  lagos: [
    [
      14,
      [
        [7, 0],
        [4, 1],
        [26, 4],
      ],
    ],
    [-12, [[2, 9], [2, 19], 18, 17, 16, [9, 15]]],
  ],
  // The Shaheed Minar
  dhaka: [
    [
      0,
      [
        [2, 5],
        [26, 4],
      ],
    ],
    [-9, [[20, 2]]],
    [9, [[20, 2]]],
    [-16, [[14, 2]]],
    [16, [[14, 2]]],
  ],
  // The clock tower of City Hall
  manila: [[0, [[3, 0], 1, 2, [3, 3], 5, [8, 4], 5, [8, 4], [9, 20]]]],
  // The Elizabeth Tower, and the Shard
  london: [
    [
      -10,
      [
        [3, 0],
        [3, 1],
        [3, 2],
        [7, 4],
        [20, 3],
      ],
    ],
    [16, slope(40, 0, 6)],
  ],
  // The Altino Arantes building, among towers
  sao_paulo: [
    [
      0,
      [
        [4, 0],
        [4, 1],
        [4, 3],
        [5, 4],
        [20, 6],
      ],
    ],
    [-16, [[26, 6]]],
    [15, [[30, 4]]],
    [26, [[20, 4]]],
  ],
  // The pyramids, and a minaret
  cairo: [
    [-10, slope(26, 0, 26)],
    [16, slope(19, 0, 19)],
    [-30, MINARET],
  ],
  // The conference centre's tower and its cone
  nairobi: [
    [0, [[3, 0], 3, 7, 6, 4, [2, 3], [25, 4]]],
    [-18, slope(16, 0, 13)],
    [16, [[24, 4]]],
  ],
  // Popocatépetl, and the Torre Latinoamericana
  mexico_city: [
    [14, slope(22, 3, 32)],
    [
      -12,
      [
        [9, 0],
        [4, 1],
        [6, 3],
        [20, 4],
      ],
    ],
  ],
  // The television tower, and the cathedral
  berlin: [
    [0, [[8, 0], [3, 1], 2, [3, 3], 2, [24, 1]]],
    [-20, [0, 0, 1, 3, 5, [3, 6], [10, 9]]],
  ],
  // St Basil's
  moscow: [
    [0, [[3, 0], 1, 2, 1, ...slope(12, 1, 4), [16, 4]]],
    [-9, [...ONION, [4, 3]]],
    [9, [...ONION, [4, 3]]],
    [-17, ONION],
    [17, ONION],
  ],
};

export function landmark(pixels: Pixels, city: string, x: number, base: number, color: string) {
  for (const [offset, outline] of LANDMARKS[city] ?? []) {
    const halves = outline.flatMap((part) =>
      typeof part === "number" ? [part] : Array<number>(part[0]).fill(part[1]),
    );
    for (const [row, half] of halves.entries()) {
      // The lowest row goes on down, behind whatever stands in front.
      const height = row === halves.length - 1 ? 30 : 1;
      pixels.box(x + offset - half, base - halves.length + row, 2 * half + 1, height, color);
    }
  }
}

export const LANDMARK_CITIES = Object.keys(LANDMARKS);
