import { head, LOOKS } from "../../art/folk";
import { caption, meter } from "../../art/props";
import { clouds, ripples } from "../../art/water";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { HOPS, type StoneSkim } from "./rules";

const WATER = 370;
const STONE_X = 110;
const ZOOM = 0.66;

function loch(pen: Pen, travelled: number, tick: number): void {
  pen.backdrop("#2b2a66", "#c96f9a", "#ffc48a", "#ffc48a");
  pen.disc(262, 112, 24, "#fff3d6");
  clouds(pen, 130, travelled / 20 + tick / 9, "#ffffff30");
  for (const peak of range(4)) {
    pen.at({ x: 480 - ((peak * 170 + travelled / 9) % 680), y: 282 }, () => {
      pen.shape("M-130 0L0-104L130 0z", "#6a4f8f");
      pen.shape("M0-104l32 26l-18-3l-12 10l-14-10l-18 2z", "#f3d9ec");
    });
  }
  for (const pine of range(14)) {
    pen.at(
      { x: 390 - ((pine * 30 + travelled / 3) % 420), y: 282, scale: 0.8 + (pine % 3) * 0.2 },
      () => {
        pen.shape("M-16 0l9-18h-5L0-44l12 26h-5l9 18z", "#2e2c5c");
      },
    );
  }
  pen.box(0, 280, 360, 260, pen.fade(280, 540, "#d98fa3", "#5c559e", "#23275c"));
  ripples(pen, 290, 540, 0, travelled * ZOOM);
}

function floating(pen: Pen, isLog: boolean): void {
  if (isLog) {
    pen.box(-26, -11, 50, 19, "#5c3620", 8);
    pen.line([-6, -8, -12, -21], "#5c3620", 6);
    pen.oval(22, -1, 6, 9, "#e0b27a");
  } else {
    pen.oval(0, 2, 26, 8, "#58c27a");
    pen.shape("M0 2Q-20 0-18-14L-7-9L0-23L7-9L18-14Q20 0 0 2", "#ffe3f1");
    pen.disc(0, -5, 3.5, "#ffd23f");
  }
}

function stone(pen: Pen, y: number, tick: number): void {
  pen.at({ x: STONE_X, y, turn: Math.sin(tick / 2) * 0.12 - 0.15 }, () => {
    pen.oval(0, 0, 14, 7, "#2b2f45");
    pen.oval(0, -2, 13, 5, "#e3e8f2");
  });
}

function shore(pen: Pen): void {
  pen.shape("M-200 330H-50Q10 370-40 420T-60 540H-200z", "#3b3357");
  pen.line([-60, 372, -52, 344, -38, 372], "#1f1c3d", 8);
  pen.line([-48, 320, -22, 338], LOOKS[1].skin, 6);
  pen.line([-52, 342, -50, 318], "#ffd23f", 19);
  pen.at({ x: -49, y: 298, scale: 0.6 }, () => head(pen, LOOKS[1]));
}

export default {
  draw(pen, { flight, floats, tick, spin }) {
    const share = flight ? Math.min(1, flight.age / flight.ticks) : 0;
    const travelled = flight ? mix(flight.from, flight.to, share) : 0;
    const onStage = (x: number): number => STONE_X + (x - travelled) * ZOOM;
    loch(pen, travelled, tick);
    pen.at({ x: onStage(0) }, () => shore(pen));
    for (const { x, isLog } of floats)
      pen.at({ x: onStage(x), y: WATER }, () => floating(pen, isLog));
    if (!flight) {
      stone(pen, 340, 0);
      caption(pen, "Press either button to throw", 60);
      return;
    }
    pen.oval(onStage(flight.from), WATER, 8 + share * 36, 2 + share * 9, "#ffffff33");
    const isDue = flight.ticks - flight.age <= 2;
    pen.ring(onStage(flight.to), WATER, 12 + (1 - share) * 34, isDue ? "#ffd23f" : "#ffffffaa", 3);
    pen.text("Short", onStage(flight.to + HOPS.left), WATER + 30, "#fff", { size: 15 });
    pen.text("Long", onStage(flight.to + HOPS.right), WATER + 30, "#fff", { size: 15 });
    const rise = 2.6 * (flight.to - flight.from) * share * (1 - share);
    stone(pen, WATER - rise + Math.max(0, flight.age - flight.ticks), tick);
    meter(pen, 22, spin, "#ffc48a", "Spin");
  },
  status: ({ stones, skips }) => `Stones: ${stones} · Skips: ${skips}`,
  effects: {
    throw: { notes: tune("sine", 0.03, 262, 392) },
    skip: { notes: tune("sine", 0.03, 880, 1175), sparks: "#ffffff" },
    lily: { notes: tune("triangle", 0.05, 880, 1109, 1319), sparks: "#ffb3da" },
    early: { notes: tune("square", 0.03, 208) },
    sink: { notes: tune("sine", 0.07, 392, 196, 98), sparks: "#9c96d6" },
  },
} satisfies View<StoneSkim>;
