import type { Box, Point } from "../../engine/exact";

export interface Hole {
  cup: Point;
  hedges: Box[];
  ponds: Box[];
  sand: Box[];
  /** A safe way round: each of these can be putted to from the one before, and the cup from the last. */
  route: Point[];
}

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });
const PLAIN = { hedges: [], ponds: [], sand: [], route: [] };

export const GREEN = box(30, 50, 300, 440);
export const TEE = { x: 180, y: 440 };

export const HOLES: Hole[] = [
  { ...PLAIN, cup: { x: 220, y: 200 }, sand: [box(50, 120, 90, 130)] },
  {
    ...PLAIN,
    cup: { x: 130, y: 130 },
    hedges: [box(30, 260, 190, 30)],
    route: [{ x: 290, y: 240 }],
  },
  { ...PLAIN, cup: { x: 180, y: 120 }, ponds: [box(40, 220, 112, 110), box(208, 220, 112, 110)] },
  {
    cup: { x: 270, y: 110 },
    hedges: [box(160, 300, 170, 28)],
    ponds: [box(220, 190, 100, 90)],
    sand: [box(40, 60, 120, 70)],
    route: [{ x: 80, y: 220 }],
  },
  {
    ...PLAIN,
    cup: { x: 270, y: 100 },
    hedges: [box(30, 330, 180, 26), box(160, 180, 170, 26)],
    sand: [box(40, 250, 70, 70)],
    route: [
      { x: 275, y: 300 },
      { x: 70, y: 150 },
    ],
  },
  {
    cup: { x: 180, y: 150 },
    hedges: [box(120, 200, 110, 26), box(120, 100, 26, 100)],
    ponds: [box(70, 260, 130, 90), box(40, 58, 280, 32)],
    sand: [box(250, 380, 70, 100)],
    route: [{ x: 300, y: 170 }],
  },
];
