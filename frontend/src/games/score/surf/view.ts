import { head, LOOKS } from "../../art/folk";
import { caption, meter } from "../../art/props";
import { clouds, swell } from "../../art/water";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { seconds } from "../../engine/rules";
import { tune, type View } from "../../engine/view";
import { BOARDS, LIP, SURFER_X, type Surf, TROUGH } from "./rules";

function wave(pen: Pen, { ridden, tick }: Surf): void {
  pen.backdrop("#ff8a6b", "#ffe3a1", "#ffe3a1");
  pen.glow(280, 150, 120, "#fffbe0");
  pen.disc(280, 150, 34, "#fff8dc");
  clouds(pen, 50, ridden / 14, "#ffd9c4");
  swell(pen, LIP, ridden / 20, "#5df0d2", "#12a5b8", "#0a5f96");
  for (const streak of range(8)) {
    pen.at({ x: 440 - ((streak * 70 + ridden) % 560), y: LIP }, () => {
      pen.curve("M0 8Q-34 130 70 226", "#ffffff24", 5);
      pen.oval(0, 0, 22, 5, "#fff");
    });
  }
  swell(pen, TROUGH + 16, tick / 6, "#0b5a92", "#083a6b");
}

function breaker(pen: Pen, { lead, tick }: Surf): void {
  pen.at({ x: SURFER_X - lead * 0.75 - 20 }, () => {
    pen.shape("M-200 190Q-60 130 10 200Q30 230 0 250Q-40 350 10 480H-200z", "#c9f7f2");
    for (const puff of range(12)) {
      const churn = Math.sin(tick / 3 + puff * 2) * 5;
      pen.disc(-8 - Math.sin(puff / 3.5) * 16 + churn, 205 + puff * 24, 21 + churn, "#fff");
    }
  });
}

function surfer(pen: Pen, { y, pitch, jump, swimming, speed }: Surf): void {
  pen.at({ x: SURFER_X, y, turn: pitch * 0.75, opacity: swimming % 8 > 3 ? 0.4 : 1 }, () => {
    if (!jump) pen.polygon([-20, 3, -30 - speed * 8, -10, -30 - speed * 8, 12], "#ffffff88");
    pen.shape("M-30 0Q0-9 36-3Q10 10-30 5l-3 7z", "#ffd23f");
    pen.line([-22, 2, 24, -1], "#ff4f7b", 2);
    pen.line([-14, -3, -7, -13, -4, -20, 9, -15, 11, -4], LOOKS[2].skin, 6);
    pen.line([-20, -36, 2, -33, 22, jump ? -46 : -29], LOOKS[2].skin, 4.5);
    pen.line([-3, -21, 2, -33], "#5a2fc2", 11);
    pen.at({ x: 5, y: -46, scale: 0.42 }, () => head(pen, LOOKS[2]));
  });
}

export default {
  draw(pen, state) {
    wave(pen, state);
    for (const rock of state.rocks) {
      pen.at(rock, () => {
        pen.oval(0, 16, 32, 8, "#ffffffaa");
        pen.shape("M-24 16l6-24l14-14l16 8l12 30z", "#463a52");
        pen.shape("M-4-22l16 8l12 30H4z", "#6b5b78");
      });
    }
    surfer(pen, state);
    breaker(pen, state);
    meter(pen, 22, state.speed / 9, state.speed > 5.5 ? "#ffd23f" : "#5df0d2", "Speed");
    if (state.jump) caption(pen, "Hold to land", 54);
    else if (state.tick < seconds(10)) caption(pen, "Hold to dive, let go to climb", 54);
  },
  status: ({ boards }) => `Boards: ${boards} of ${BOARDS}`,
  effects: {
    launch: { notes: tune("sine", 0.04, 330, 440, 660), sparks: "#ffffff" },
    landed: { notes: tune("triangle", 0.06, 554, 659, 831), sparks: "#ffd23f" },
    flop: { notes: tune("square", 0.05, 165, 123), sparks: "#c9f7f2" },
    wipeout: { notes: tune("sawtooth", 0.07, 311, 233, 156, 78), sparks: "#ffffff", shake: true },
  },
} satisfies View<Surf>;
