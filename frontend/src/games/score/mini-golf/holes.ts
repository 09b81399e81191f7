import type { Dice } from "../../engine/dice";
import { type Box, type Point, sin } from "../../engine/exact";

export interface Hole {
  cup: Point;
  hedges: Box[];
  ponds: Box[];
  sand: Box[];
  /** Each slides from side to side about this place. */
  gates: Box[];
  /** A safe way round: each of these can be putted to from the one before, and the cup from the last. */
  route: Point[];
}

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });
const at = (x: number, y: number): Point => ({ x, y });
const PLAIN = { hedges: [], ponds: [], sand: [], gates: [], route: [] };
const GATE_SLIDE = 62;

export const GREEN = box(30, 50, 300, 440);
export const TEE = at(180, 440);

/** From the easiest up. A round takes two holes from each tier. */
const TIERS: Hole[][] = [
  [
    { ...PLAIN, cup: at(220, 200), sand: [box(50, 120, 90, 130)] },
    { ...PLAIN, cup: at(130, 130), hedges: [box(30, 260, 190, 30)], route: [at(290, 240)] },
    { ...PLAIN, cup: at(180, 120), ponds: [box(40, 220, 112, 110), box(208, 220, 112, 110)] },
    {
      ...PLAIN,
      cup: at(180, 130),
      hedges: [box(135, 240, 90, 70)],
      sand: [box(40, 190, 70, 130)],
      route: [at(295, 250)],
    },
  ],
  [
    {
      ...PLAIN,
      cup: at(270, 110),
      hedges: [box(160, 300, 170, 28)],
      ponds: [box(220, 190, 100, 90)],
      sand: [box(40, 60, 120, 70)],
      route: [at(80, 220)],
    },
    {
      ...PLAIN,
      cup: at(270, 100),
      hedges: [box(30, 330, 180, 26), box(160, 180, 170, 26)],
      sand: [box(40, 250, 70, 70)],
      route: [at(275, 300), at(70, 150)],
    },
    {
      ...PLAIN,
      cup: at(180, 150),
      hedges: [box(120, 200, 110, 26), box(120, 100, 26, 100)],
      ponds: [box(70, 260, 130, 90), box(40, 58, 280, 32)],
      sand: [box(250, 380, 70, 100)],
      route: [at(300, 170)],
    },
    {
      ...PLAIN,
      cup: at(180, 120),
      hedges: [box(30, 260, 100, 26), box(230, 260, 100, 26)],
      gates: [box(150, 292, 60, 18)],
      sand: [box(40, 70, 80, 110), box(240, 70, 80, 110)],
    },
  ],
  [
    {
      ...PLAIN,
      cup: at(180, 130),
      ponds: [box(40, 200, 110, 130), box(210, 200, 110, 130), box(40, 58, 280, 30)],
      gates: [box(150, 350, 60, 18)],
    },
    {
      ...PLAIN,
      cup: at(90, 120),
      hedges: [box(30, 300, 170, 26)],
      ponds: [box(40, 210, 120, 70)],
      gates: [box(190, 170, 56, 18)],
      sand: [box(240, 60, 80, 80)],
      route: [at(275, 260)],
    },
    {
      ...PLAIN,
      cup: at(180, 100),
      hedges: [box(30, 240, 90, 26), box(240, 240, 90, 26)],
      ponds: [box(40, 60, 80, 110), box(240, 60, 80, 110)],
      gates: [box(150, 330, 60, 18), box(155, 190, 50, 18)],
    },
    {
      ...PLAIN,
      cup: at(260, 120),
      ponds: [box(170, 230, 150, 110), box(40, 58, 280, 28)],
      hedges: [box(30, 380, 70, 26)],
      gates: [box(95, 350, 50, 18)],
      route: [at(90, 190)],
    },
  ],
];

function mirrored(hole: Hole): Hole {
  const point = ({ x, y }: Point): Point => at(360 - x, y);
  const boxes = (all: Box[]): Box[] =>
    all.map((each) => ({ ...each, x: 360 - each.x - each.width }));
  return {
    cup: point(hole.cup),
    hedges: boxes(hole.hedges),
    ponds: boxes(hole.ponds),
    sand: boxes(hole.sand),
    gates: boxes(hole.gates),
    route: hole.route.map(point),
  };
}

export function layCourse(dice: Dice): Hole[] {
  return TIERS.flatMap((tier) => dice.shuffled(tier).slice(0, 2)).map((hole) => {
    const cup = at(hole.cup.x + dice.whole(-12, 12), hole.cup.y + dice.whole(-8, 8));
    return dice.chance(0.5) ? mirrored({ ...hole, cup }) : { ...hole, cup };
  });
}

export function gatesAt({ gates }: Hole, tick: number): Box[] {
  return gates.map((gate, order) => ({
    ...gate,
    x: gate.x + GATE_SLIDE * sin(tick / (24 + order * 9)),
  }));
}

export function parOf(hole: Hole): number {
  return hole.route.length + 2;
}
