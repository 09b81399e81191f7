import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { FLOE_Y, type IceBreaker, middle } from "./rules";

function arctic(pen: Pen, tick: number): void {
  pen.backdrop("#0d1b45", "#1d4d7d", "#5fb0c9");
  for (const [band, color] of ["#5dffb022", "#b78bff22"].entries()) {
    pen.at({ x: Math.sin(tick / 50 + band * 2) * 30, y: 210 + band * 50 }, () => {
      pen.curve("M-50 20Q60-50 180 10T420-10", color, 54);
    });
  }
  pen.shape("M0 450V380l50-46l44 52l40-26l50 56l70-80l50 50l56-30v94z", "#d9f3ff44");
  pen.box(0, 446, 360, 94, pen.fade(446, 540, "#17699c", "#0b2f5c"));
  for (const flake of range(26)) {
    pen.disc((flake * 83) % 360, (flake * 61 + tick * 0.7) % 446, 1.4, "#ffffff88");
  }
  pen.curve("M130 512H230M140 504l-10 8l10 8M220 504l10 8l-10 8", "#ffffff55", 3);
}

function fish(pen: Pen): void {
  pen.shape("M-13 0Q-3-12 8-2l7-5v14l-7-5Q-3 12-13 0z", "#ff7a45");
  pen.disc(-7, -1, 1.6, "#22263a");
}

function ice(pen: Pen, block: string): void {
  pen.box(-21, -12, 42, 24, block === "2" ? "#5a8fe0" : "#b5ecfb", 6);
  pen.shape("M-17 8l12-18h7l-12 18zM-6 8l12-18h3l-12 18z", "#ffffff77");
  pen.box(-20, -13, 40, 5, "#fff", 3);
  if (block === "F") fish(pen);
}

function seal(pen: Pen, glance: number): void {
  pen.oval(0, 36, 24, 22, "#a7b4c9");
  pen.line([-36, 10, -18, 38, 18, 38, 36, 10], "#8e9cb5", 10);
  for (const side of [-9, 9]) pen.disc(side + glance, 26, 3.4, "#22263a");
  pen.oval(0, 37, 10, 7, "#eef3fa");
  pen.oval(0, 33, 4, 3, "#22263a");
  pen.curve("M8 37l12-2M8 39l11 3M-8 37l-12-2M-8 39l-11 3", "#fff", 1);
  pen.shape("M-48 3Q0-7 48 3l-7 10H-41z", "#ffffff");
}

export default {
  draw(pen, { tick, blocks, ball, drift, ...state }) {
    arctic(pen, tick);
    for (const [at, block] of blocks.entries()) {
      if (block !== ".") pen.at(middle(at), () => ice(pen, block));
    }
    for (const spot of state.fish) pen.at({ ...spot, turn: Math.sin(tick / 3) }, () => fish(pen));
    pen.at({ x: state.seal, y: FLOE_Y }, () => seal(pen, (ball.x - state.seal) / 70));
    if (!state.wait) {
      pen.line([ball.x, ball.y, ball.x - drift.x * 3, ball.y - drift.y * 3], "#ffd23f44", 10);
    }
    pen.disc(ball.x, ball.y, 9, "#ffd23f");
    pen.ring(ball.x, ball.y, 6, "#ee5448", 4, tick / 4, tick / 4 + 2.5);
  },
  status: ({ balls }) => `Balls: ${balls}`,
  effects: {
    crack: { notes: tune("triangle", 0.025, 1568, 2093), sparks: "#b5ecfb" },
    bounce: { notes: tune("sine", 0.04, 262, 349) },
    fish: { notes: tune("square", 0.05, 392, 523, 392), sparks: "#ff7a45" },
    wall: { notes: tune("triangle", 0.08, 784, 988, 1175, 1568), sparks: "#fff" },
    splash: { notes: tune("sine", 0.07, 330, 196, 98), sparks: "#5fb0c9", shake: true },
  },
} satisfies View<IceBreaker>;
