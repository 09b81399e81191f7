import { head, LOOKS } from "../../art/folk";
import { meter } from "../../art/props";
import { bubbles, swell, weeds } from "../../art/water";
import { type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { seconds } from "../../engine/rules";
import { tune, type View } from "../../engine/view";
import { airToSurface, BREATH, type Oyster, type PearlDiver, SURFACE } from "./rules";

const LOOK = LOOKS[0];

function reef(pen: Pen, tick: number): void {
  pen.backdrop("#fff0c9", "#ffd9a0");
  pen.at({ x: 62, y: SURFACE + Math.sin(tick / 16) * 2 }, () => {
    pen.shape("M-4-14V-50L34-16z", "#fffdf5");
    pen.shape("M-46-16Q0-6 50-20Q34 8 0 8T-46-16", "#9a5a34");
  });
  swell(pen, SURFACE, tick / 12, "#4fe0dc", "#2590cf", "#28358f");
  for (const ray of range(4)) {
    const x = 50 + ray * 90 + Math.sin(tick / 40 + ray) * 12;
    pen.polygon(
      [x, 100, x + 26, 100, x - 10, 440, x - 70, 440],
      pen.fade(100, 440, "#ffffff2b", "#ffffff00"),
    );
  }
  weeds(pen, 535, "#e86fa8", tick);
  pen.shape("M0 540v-34q80-16 170 4t190-8v38z", "#c9b48a");
}

function oyster(pen: Pen, { x, y, worth, ripe }: Oyster, tick: number): void {
  pen.at({ x, y }, () => {
    pen.shape("M-30 10H30L16 26L-4 32L-20 22z", "#33457f");
    if (ripe <= tick) pen.shape("M-18 4C-34-30 34-30 18 4z", "#f7c6e4");
    pen.oval(0, 6, 20, 7, "#a877c9");
    if (ripe > tick) return;
    pen.disc(0, -3, 5 + worth / 4, worth > 10 ? "#ffc933" : "#ffffff");
    pen.text(`${worth}`, 0, 21, "#fff", { size: 13 });
  });
}

function jellyfish(pen: Pen, { x, y }: Point, tick: number): void {
  pen.at({ x, y, scale: 1 + Math.sin(tick / 6 + y) * 0.08 }, () => {
    pen.curve("M-9 2q-5 8 0 13t-2 10M0 2q5 8 0 13t2 12M9 2q-5 8 0 13t2 9", "#ffb199", 2);
    pen.shape("M-17 4C-20-24 20-24 17 4q-17-5-34 0", "#ff6b57");
    pen.curve("M-8-8l5 3M8-8l-5 3", "#5c1426", 2);
  });
}

function swimmer(pen: Pen, { diver, heading, tick, fainted, bag }: PearlDiver): void {
  const kick = Math.sin(tick / 2.5) * 5;
  pen.at({ ...diver, turn: heading + Math.PI / 2 }, () => {
    pen.line([-4 - kick, 34, -3, 14, 3, 14, 4 + kick, 34], LOOK.skin, 6);
    pen.line([-15, -12 + kick, 0, 0, 15, -12 + kick], LOOK.skin, 5);
    pen.line([0, 1, 0, 13], "#fff6e0", 14);
    pen.at({ y: -12, scale: 0.48 }, () => head(pen, LOOK, fainted ? "sad" : "happy"));
    for (const pearl of range(bag.length))
      pen.disc(12 + (pearl % 2) * 6, 10 + pearl * 4, 4, "#ffe9a8");
  });
  if (diver.y > SURFACE + 60) bubbles(pen, diver.x, diver.y - 16, 44, tick);
}

export default {
  draw(pen, state) {
    reef(pen, state.tick);
    for (const each of state.oysters) oyster(pen, each, state.tick);
    for (const jelly of state.jellies) jellyfish(pen, jelly, state.tick);
    swimmer(pen, state);
    const needed = airToSurface(state);
    const isLow = state.air < needed + seconds(1.8);
    meter(pen, 22, state.air / BREATH, isLow ? "#ff5448" : "#6fd8ff", isLow ? "Swim up!" : "Air");
    pen.at({ x: 73 + (214 * needed) / BREATH, y: 32 }, () =>
      pen.shape("M0-4l7 12h-14z", "#c22b2b"),
    );
  },
  status: ({ bag }) => `In the bag: ${bag.reduce((sum, worth) => sum + worth, 0)}`,
  effects: {
    pearl: { notes: tune("sine", 0.05, 1047, 1397), sparks: "#f7c6e4" },
    haul: { notes: tune("triangle", 0.07, 523, 698, 880, 1047), sparks: "#ffe9a8" },
    sting: { notes: tune("sawtooth", 0.02, 880, 440, 880), sparks: "#ff6b57", shake: true },
    faint: { notes: tune("sine", 0.12, 294, 247, 185) },
  },
} satisfies View<PearlDiver>;
