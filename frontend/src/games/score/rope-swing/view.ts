import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BRANCH, leapFrom, PAUSE, padAt, soar, VINE, type VineSwing, WATER } from "./rules";

const FUR = "#8a5230";

function jungle(pen: Pen, tick: number): void {
  pen.backdrop("#3c9a68", "#d3efa0", "#7cc98a");
  for (const trunk of range(6)) {
    pen.at({ x: 20 + trunk * 68, turn: ((trunk % 3) - 1) * 0.05 }, () => {
      pen.shape("M-8 0H8Q6 380 24 460H-24Q-6 380-8 0z", "#2f7d5a44");
    });
  }
  pen.polygon([250, 0, 310, 0, 220, 450, 90, 450], "#ffffcc2a");
  for (const bush of range(9)) pen.disc(bush * 46, 446, 30 + (bush % 3) * 9, "#3f9a63");
  pen.curve("M-10 190Q70 130 200 146M130 146l40-40", "#5e3b24", 15);
  for (const crown of range(9))
    pen.disc(crown * 48, 14, 48 + ((crown * 7) % 4) * 11, crown % 2 ? "#1d6647" : "#277a50");
  pen.box(0, WATER - 6, 360, 100, pen.fade(WATER, 540, "#46b8b0", "#1b6f80"));
  pen.at({ x: 70 + Math.sin(tick / 40) * 36, y: 504 }, () => {
    pen.shape("M-50 0l8-8l6 5l7-7l7 6q10-16 22-4l30 2q8-8 12 6z", "#24573a");
    pen.disc(-8, -8, 3.5, "#ffe066");
    pen.line([-58, 1, 50, 1], "#ffffff55", 2);
  });
}

function lily(pen: Pen, reach: number): void {
  pen.oval(0, 6, reach + 7, 12, "#ffffff44");
  pen.oval(0, 4, reach, 11, "#2c7d3a");
  pen.oval(0, 1, reach, 9, "#8fdc55");
  for (const turn of [-1, 1, -0.5, 0.5, 0]) {
    pen.at({ turn }, () =>
      pen.oval(0, -9, 4.5, 10, Math.abs(turn) === 0.5 ? "#ffd1e6" : "#ff7ab6"),
    );
  }
}

function monkey(pen: Pen): void {
  pen.curve("M-6 4q-22 6-20-8t10-6M-5 4l-5 12M5 4l6 12M-7-10q-14-18 5-34M7-10q14-18-5-34", FUR, 5);
  pen.oval(0, -3, 10, 13, FUR);
  pen.oval(0, -1, 6, 8, "#f2cfa0");
  for (const side of [-13, 13]) pen.disc(side, -22, 5, "#f2cfa0");
  pen.disc(0, -22, 12, FUR);
  pen.oval(1, -20, 9, 8, "#f2cfa0");
  for (const side of [-3, 5]) pen.disc(side, -23, 1.8, "#241a2b");
  pen.curve("M-3-18q4 4 8 0", "#241a2b", 1.5);
}

/** The start of the flight, shown for less and less of its length. */
function guide(pen: Pen, state: VineSwing): void {
  const leap = leapFrom(state);
  for (const tick of range(Math.max(18, 56 - state.leaps * 4))) {
    soar(leap);
    if (tick % 3 === 0 && leap.y < WATER) pen.disc(leap.x, leap.y, 3, "#ffffff");
  }
}

export default {
  draw(pen, state) {
    const { leap, tick, wait, pad } = state;
    jungle(pen, tick);
    const padX = padAt(state, wait > 0 ? tick - (PAUSE - wait) : tick);
    pen.at({ x: padX, y: WATER }, () => lily(pen, pad.reach));
    if (state.swinging && !leap) guide(pen, state);
    pen.at({ ...BRANCH, turn: -state.angle }, () => {
      pen.line([0, 0, 0, VINE - 36], "#2c6b2f", 5);
      for (const leaf of range(5)) pen.oval(leaf % 2 ? 7 : -7, 20 + leaf * 22, 8, 4, "#4fae4a");
      if (!leap) pen.at({ y: VINE }, () => monkey(pen));
    });
    if (!leap) return;
    const sunk = wait > 0 && Math.abs(leap.x - padX) > pad.reach + 6 ? PAUSE - wait : 0;
    const turn = wait > 0 ? 0 : leap.down * 0.06;
    pen.at({ x: leap.x, y: leap.y - 14 + sunk * 2, turn, opacity: 1 - sunk / PAUSE }, () =>
      monkey(pen),
    );
  },
  status: ({ lives }) => `Lives: ${lives}`,
  effects: {
    whoop: { notes: tune("sine", 0.05, 440, 659, 554) },
    pad: { notes: tune("triangle", 0.05, 220, 330), sparks: "#8fdc55" },
    flower: { notes: tune("triangle", 0.06, 587, 740, 880, 1175), sparks: "#ff7ab6" },
    splash: { notes: tune("sine", 0.05, 247, 123, 165, 82), sparks: "#bff3ff", shake: true },
  },
} satisfies View<VineSwing>;
