import { bricks } from "../../art/props";
import { bubbles } from "../../art/water";
import { type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import {
  type BubbleBrew,
  CAULDRON,
  COLUMNS,
  centreOf,
  DEEPEST_ROW,
  EMPTY,
  MISSES_A_ROW,
  SIZE,
  shotAt,
} from "./rules";

const COLORS = ["#ff5d8f", "#4db8ff", "#ffcf3f", "#a6dd3c", "#b98aff"];
// A charm goes with each colour, for players who cannot tell the colours apart.
const CHARMS = [
  "M0 8C-14-2-6-11 0-4C6-11 14-2 0 8",
  "M0-9C12 6 4 8 0 8S-12 6 0-9",
  "M0-9l3 6l6 1l-5 4l2 7l-6-4l-6 4l2-7l-5-4l6-1z",
  "M-7 7Q-9-8 8-8Q8 9-7 7",
  "M3-8A8 8 0 1 0 8 4A7 7 0 0 1 3-8",
];

function bubble(pen: Pen, { x, y }: Point, color: number, scale = 1): void {
  pen.at({ x, y, scale }, () => {
    pen.disc(0, 0, SIZE / 2 - 1, COLORS[color]);
    pen.shape(CHARMS[color], "#2a174077");
    pen.ring(0, 0, 13.5, "#ffffffaa", 2.5, 3.5, 4.5);
  });
}

function kitchen(pen: Pen, { tick, misses }: BubbleBrew): void {
  bricks(pen, "#1d1230", "#271a3f");
  pen.glow(180, 480, 170, "#7a4dff");
  const limit = centreOf(DEEPEST_ROW * COLUMNS, 0).y - 12;
  for (const dash of range(18))
    pen.line([dash * 20 + 5, limit, dash * 20 + 14, limit], "#ff5d8f88");
  pen.box(0, 522, 360, 18, "#4a2f2a");
  for (const candle of range(MISSES_A_ROW)) {
    pen.at({ x: 262 + candle * 24, y: 522 }, () => {
      pen.box(-6, -30, 12, 30, "#f5e9d0", 3);
      if (candle >= misses) pen.oval(Math.sin(tick / 3 + candle), -39, 4, 8, "#ffb347");
    });
  }
  pen.text("Misses to spare", 298, 462, "#cdb8f5", { size: 12 });
  pen.at({ x: 62, y: 522 }, () => {
    pen.curve("M-14-4q-24 0-20-26", "#0d0818", 6);
    pen.shape("M-20 0Q-20-30-14-38L-17-62l12 9h10l12-9l-3 24Q20-30 20 0z", "#0d0818");
    for (const x of [-6, 7]) pen.oval(x, -43, 3.5, tick % 90 < 4 ? 0.5 : 4, "#d6ff5c");
  });
}

export default {
  draw(pen, state) {
    const { cells, shift, aim, flight, loaded, tick } = state;
    kitchen(pen, state);
    for (const [cell, color] of cells.entries()) {
      if (color !== EMPTY)
        bubble(pen, centreOf(cell, shift), color, 1 + Math.sin(tick / 10 + cell) * 0.025);
    }
    if (aim) {
      const { path, cell } = shotAt(state, aim);
      for (const { x, y } of path.filter((_, index) => index % 2 === 0))
        pen.disc(x, y, 2.5, COLORS[loaded]);
      const end = centreOf(cell, shift);
      pen.ring(end.x, end.y, 16, COLORS[loaded]);
    }
    bubble(pen, flight ? flight.path[flight.flown] : CAULDRON, loaded);
    pen.shape("M142 488C118 545 242 545 218 488z", "#454b66");
    pen.box(136, 481, 88, 11, "#6b7396", 6);
    bubbles(pen, 208, 480, 40, tick);
    bubble(pen, { x: 108, y: 508 }, state.next, 0.7);
    pen.text("Next", 108, 484, "#cdb8f5", { size: 12 });
  },
  status: ({ bubbles, misses }) => `${bubbles} left · New row in ${MISSES_A_ROW - misses}`,
  effects: {
    blow: { notes: tune("sine", 0.025, 240, 360, 480) },
    stick: { notes: tune("sine", 0.04, 200) },
    fizz: { sparks: "#e3d4ff" },
    pop: { notes: tune("sine", 0.035, 700, 940, 1180) },
    drop: { notes: tune("triangle", 0.05, 1245, 1047, 831, 622, 1245), shake: true },
  },
} satisfies View<BubbleBrew>;
