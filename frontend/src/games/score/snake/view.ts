import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Snake, worth } from "./rules";

const BANDS = ["#e8442e", "#e8442e", "#e8442e", "#fff1cf", "#33263a", "#fff1cf"];

function desert(pen: Pen): void {
  pen.backdrop("#b5623a");
  pen.box(10, 10, 340, 520, pen.fade(0, 540, "#fbe0a0", "#f0bb72"), 24);
  for (const ripple of range(16)) {
    pen.at({ x: 50 + ((ripple * 97) % 260), y: 34 + ripple * 31 }, () => {
      pen.curve("M-28 0q14-9 28 0t28 0", "#c98a4544", 3);
    });
  }
  for (const stone of range(38)) {
    const [x, y] = [stone % 2 ? 358 : 2, Math.floor(stone / 2) * 30];
    pen.oval(x, y, 10 + (stone % 3) * 2, 17, stone % 3 ? "#a65532" : "#c97848");
  }
}

function cactus(pen: Pen): void {
  pen.oval(2, 17, 17, 5, "#00000022");
  pen.curve("M-13-8v8q0 6 13 6M13-13v7q0 6-13 6", "#2e8b57", 8);
  pen.line([0, 13, 0, -16], "#3aa568", 13);
  pen.curve("M-2-12v3M3-3v3M-2 6v3M-19-6h3M17-10h3", "#f4ffe0", 1.5);
}

function fig(pen: Pen): void {
  pen.glow(0, 0, 28, "#ffffff");
  pen.shape("M0-15C4-7 14-6 14 4C14 17-14 17-14 4C-14-6-4-7 0-15z", "#8e3bb8");
  pen.shape("M0-13q6-11 14-6q-5 9-14 6z", "#58b04c");
  pen.oval(-6, 2, 2.5, 4, "#ffffff88");
}

function snake(pen: Pen, { head, heading, tail, tick }: Snake): void {
  for (let bead = tail.length - 1; bead >= 0; bead -= 1) {
    const radius = Math.min(9, 3 + (tail.length - bead) * 0.6);
    pen.disc(tail[bead].x, tail[bead].y, radius, BANDS[Math.floor(bead / 2) % BANDS.length]);
  }
  pen.at({ ...head, turn: heading }, () => {
    if (tick % 24 < 9) pen.curve("M14 0h9l5-4m-5 4l5 4", "#d81b60", 2);
    pen.oval(2, 0, 15, 12, "#e8442e");
    for (const side of [-6, 6]) {
      pen.disc(4, side, 5, "#fff");
      pen.disc(6, side, 2.6, "#33263a");
    }
  });
}

export default {
  draw(pen, state) {
    desert(pen);
    const scale = 1 + Math.sin(state.tick / 5) * 0.08;
    for (const spot of state.fruit) pen.at({ ...spot, scale }, () => fig(pen));
    for (const spot of state.cacti) pen.at(spot, () => cactus(pen));
    snake(pen, state);
  },
  status: (state) => `Next fruit: +${worth(state)}`,
  effects: {
    gulp: { notes: tune("sine", 0.05, 311, 233, 622), sparks: "#8e3bb8" },
    shed: { notes: tune("sawtooth", 0.05, 415, 208, 104), sparks: "#e8442e", shake: true },
  },
} satisfies View<Snake>;
