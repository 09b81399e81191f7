import { clamp, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { NEST, type SmoothieStall, type Tossed } from "./rules";

const FRUITS = [
  { skin: "#3aa84f", flesh: "#ff5468", marks: "M-11-21q-12 21 0 42M0-24v48M11-21q12 21 0 42" },
  { skin: "#ff9420", flesh: "#ffc85c", marks: "M-8 8h1M6 12h1M12 0h1M0 2h1" },
  { skin: "#ffdc3d", flesh: "#fff5b8", marks: "M-18-8l26 26M-8-18l26 26M18-8l-26 26M8-18l-26 26" },
  { skin: "#f0479a", flesh: "#fff7fb", marks: "M-14 0l4-6l4 6M4-4l4-6l4 6M-4 14l4-6l4 6" },
];

function stall(pen: Pen, { tick }: SmoothieStall): void {
  pen.backdrop("#1f7fb8", "#17608f");
  for (const cane of range(12)) {
    pen.box(cane * 30 + 1, 0, 28, 540, cane % 3 ? "#3aa6dc" : "#47b3e6", 10);
    for (const knot of range(4))
      pen.box(cane * 30 + 1, knot * 140 + ((cane * 53) % 120), 28, 4, "#00000018");
  }
  pen.glow(180, 250, 240, "#b8ecff");
  pen.box(84, 72, 192, 62, "#22302b", 10);
  pen.text("Fresh juice", 180, 98, "#fff5b8", { size: 24 });
  pen.curve("M116 119q16-7 32 0t32 0t32 0t32 0", "#f0479a", 3);
  for (const frond of range(13)) {
    pen.at({ x: frond * 30, y: -8, turn: Math.sin(tick / 25 + frond) * 0.07 }, () => {
      pen.shape("M-22 0Q-24 44 0 78Q24 44 22 0z", frond % 2 ? "#3aa84f" : "#2a8542");
      pen.curve("M0 0V66", "#1c6533", 2);
    });
  }
}

function counter(pen: Pen, score: number): void {
  pen.box(0, 504, 360, 36, pen.fade(504, 540, "#d99a55", "#9a5f2e"));
  for (const glass of range(6)) {
    const full = clamp(score / 40 - glass, 0, 1) * 32;
    pen.at({ x: 40 + glass * 56, y: 520 }, () => {
      pen.line([2, -8, 6, -46, 15, -50], "#fff", 2.5);
      pen.shape("M-15-38h30l-3 38h-24z", "#ffffff55");
      pen.box(-11, -2 - full, 22, full, FRUITS[glass % 4].skin, 3);
    });
  }
}

function nest(pen: Pen, tick: number, swarm: number): void {
  pen.glow(0, 0, 48, "#ff3030");
  for (const [coil, wide] of [12, 21, 25, 21, 12].entries()) {
    pen.oval(0, coil * 10 - 20, wide, 8, coil % 2 ? "#5a4c48" : "#7c6c63");
  }
  pen.disc(0, 6, 7, "#17100f");
  for (const wasp of range(3)) {
    pen.at({ turn: tick / 5 + wasp * 2.1 }, () => {
      pen.oval(0, -swarm - 5, 3, 5, "#ffffffbb");
      pen.oval(0, -swarm, 7, 4, "#ffd23f");
      pen.box(-2, -swarm - 4, 3, 8, "#17100f");
    });
  }
}

function fruit(pen: Pen, { kind, cutAt }: Tossed, tick: number): void {
  const { skin, flesh, marks } = FRUITS[kind];
  if (cutAt === null) {
    pen.disc(0, 0, 25, skin);
    pen.curve(marks, "#00000030", 3);
    pen.oval(-10, -12, 5, 3, "#ffffff88");
    pen.shape("M0-23q2-16 18-12q-4 14-18 12z", "#7fd65a");
    return;
  }
  for (const mirror of [false, true]) {
    pen.at({ x: (mirror ? -1 : 1) * (3 + (tick - cutAt) * 1.6), mirror }, () => {
      pen.shape("M0-25a25 25 0 0 1 0 50z", skin);
      pen.shape("M0-20a20 20 0 0 1 0 40z", flesh);
      pen.curve("M5-9l2-2M9 0h3M5 9l2 2", "#5a2a1a", 2);
    });
  }
}

export default {
  draw(pen, state) {
    const { tick, blade } = state;
    stall(pen, state);
    // Nests are drawn last, so that no fruit can hide one.
    for (const item of [...state.tossed].sort((one, other) => one.kind - other.kind)) {
      pen.at({ x: item.x, y: item.y, turn: item.x / 12 }, () => {
        if (item.kind === NEST) nest(pen, tick, 32 + (tick - (item.cutAt ?? tick)) * 5);
        else fruit(pen, item, tick);
      });
    }
    counter(pen, state.score);
    for (const [age, to] of blade.slice(1).entries()) {
      pen.line([blade[age].x, blade[age].y, to.x, to.y], "#ffffffdd", 8 - age * 2);
    }
  },
  status: ({ stings }) => `Stings: ${stings} of 3`,
  effects: {
    toss: { notes: tune("sine", 0.04, 175, 262) },
    slice: { notes: tune("sawtooth", 0.015, 1760, 1175, 698), sparks: "#ffc85c" },
    combo: { notes: tune("triangle", 0.04, 932, 1175, 1865), sparks: "#ff5468" },
    sting: { notes: tune("sawtooth", 0.06, 233, 247, 233, 247), sparks: "#ffd23f", shake: true },
  },
} satisfies View<SmoothieStall>;
