import { burglar } from "../../art/folk";
import { gem } from "../../art/props";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Beam, gapAt, type LaserHall } from "./rules";

const LASER = "#ff3860";

function gallery(pen: Pen): void {
  pen.backdrop("#171438", "#26205a");
  for (const tile of range(54)) {
    const pose = { x: (tile % 6) * 60 + 30, y: Math.floor(tile / 6) * 60 + 30 };
    pen.at(pose, () => pen.shape("M0-30L30 0L0 30L-30 0z", "#ffffff0d"));
  }
  pen.box(0, 0, 360, 52, "#0d0b24");
  pen.glow(180, 40, 110, "#7dffb0");
  for (const x of [60, 180, 300]) {
    pen.at({ x }, () => {
      pen.shape("M-48 56V30Q0-14 48 30V56z", "#c9bfe8");
      pen.shape("M-38 56V34Q0-2 38 34V56z", "#1f8f5f");
      pen.curve("M-9 44l9-10l9 10", "#fff", 4);
    });
  }
  for (const x of [0, 346]) pen.box(x, 52, 14, 490, "#453c85");
}

function laser(pen: Pen, beam: Beam, tick: number): void {
  const middle = gapAt(beam, tick);
  for (const side of [-1, 1]) {
    const [wall, tip] = [180 + side * 170, middle + (side * beam.gap) / 2];
    const span = [wall, beam.y, tip, beam.y];
    pen.line(span, `${LASER}44`, 12 + Math.sin(tick / 2) * 2);
    pen.line(span, LASER, 4);
    pen.line(span, "#ffe3ea", 1.2);
    pen.disc(tip, beam.y, 5, "#fff");
    pen.box(wall - 10, beam.y - 10, 20, 20, "#aeb6d6", 6);
    pen.disc(wall, beam.y, 4, LASER);
  }
}

export default {
  draw(pen, state) {
    const { thief, tick } = state;
    gallery(pen);
    for (const { x, y } of state.gems) {
      pen.glow(x, y, 30, "#5fd4ff");
      gem(pen, x, y + Math.sin(tick / 6) * 2, "#5fd4ff");
    }
    for (const beam of state.beams) laser(pen, beam, tick);
    pen.glow(thief.x, thief.y, 44, "#fff6c2");
    pen.at({ ...thief, scale: 0.85 }, () => burglar(pen, (thief.x + thief.y) / 7));
    if (state.steering) return;
    pen.ring(180, 506, 22 + Math.sin(tick / 4) * 3, "#fff", 3);
    pen.text("Hold here", 260, 506, "#fff");
  },
  status: ({ hall, lives }) => `Hall ${hall + 1}, lives ${lives}`,
  effects: {
    gem: { notes: tune("sine", 0.04, 1568, 2093), sparks: "#5fd4ff" },
    door: { notes: tune("sine", 0.07, 392, 466, 587, 784), sparks: "#7dffb0" },
    alarm: { notes: tune("square", 0.09, 932, 698, 932, 698), sparks: LASER, shake: true },
  },
} satisfies View<LaserHall>;
