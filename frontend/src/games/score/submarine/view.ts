import { gem, meter } from "../../art/props";
import { bubbles, fish } from "../../art/water";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { seconds } from "../../engine/rules";
import { tune, type View } from "../../engine/view";
import { caveAt, type Find, HULL, SUB_X, type Submarine, VENT_WIDTH } from "./rules";

const ROCK = "#150f2e";

function cave(pen: Pen, { x, bend }: Submarine): void {
  const first = Math.floor((x - SUB_X) / 20);
  for (const [side, edge] of [
    ["roof", 0],
    ["floor", 540],
  ] as const) {
    const wall = range(20).flatMap((step) => {
      const along = (first + step) * 20;
      const crag = ((first + step) % 3) * (edge ? 4 : -4);
      return [along - x + SUB_X, caveAt(bend, along)[side] + crag];
    });
    pen.polygon([-20, edge, ...wall, 380, edge], pen.fade(270, edge, "#4a3480", ROCK));
    pen.line(wall, "#7f68d6", 3);
    for (const step of range(20).filter((each) => (first + each) % 4 === 0)) {
      gem(pen, wall[step * 2], wall[step * 2 + 1] + (edge ? 30 : -30), "#b455c988", 0.6);
    }
  }
}

function find(pen: Pen, kind: Find["kind"], tick: number): void {
  if (kind === "vent") {
    pen.box(-VENT_WIDTH / 2, -300, VENT_WIDTH, 600, "#9fe8ff1f");
    for (const x of [-28, 0, 28]) bubbles(pen, x, 170, 340, tick + x);
  } else if (kind === "mine") {
    pen.curve("M-18 0H18M0-18V18M-13-13L13 13M13-13L-13 13", "#ff6257", 4);
    pen.disc(0, 0, 13, "#2a2f45");
    pen.disc(0, 0, 4.5, tick % 20 < 10 ? "#ff6257" : "#ffe0dc");
  } else if (kind === "coin") {
    pen.glow(0, 0, 28, "#ffd23f");
    pen.oval(0, 0, 4 + 8 * Math.abs(Math.cos(tick / 12)), 12, "#ffd23f");
    pen.line([0, -5, 0, 5], "#b57c12", 3);
  } else {
    pen.glow(0, 0, 44, "#ffd23f");
    pen.shape("M-19 20V0Q-19-12 0-12T19 0V20z", "#a3602f");
    pen.curve("M-18 2H18M-11-9V19M11-9V19M0 2v6", "#ffd23f", 3);
  }
}

function vessel(pen: Pen, { y, sinking, ballast, tick, safe }: Submarine): void {
  pen.at(
    { x: SUB_X, y, turn: sinking * 0.08, opacity: tick < safe && tick % 8 < 4 ? 0.4 : 1 },
    () => {
      pen.shape("M26-4L190-52V52L26 4z", "#fff7c218");
      pen.oval(-35, 0, 3, 11 * Math.sin(tick), "#d5dcef");
      pen.curve("M2-18v-9h7", "#d5dcef", 3);
      pen.shape("M-10-10l3-10h16l3 10M-22 0l-10-13v26z", "#e8892b");
      pen.oval(0, 0, 30, 14, "#ffb52e");
      pen.box(-18, -7, 24, 14, "#eafaff", 3);
      pen.box(-18, -ballast * 7, 24, 7 + ballast * 7, "#2478e0", 2);
      pen.disc(17, -1, 6, "#1d5c85");
      pen.disc(18, -3, 2, "#fff");
    },
  );
}

export default {
  draw(pen, state) {
    const { x, y, tick, ballast } = state;
    pen.backdrop("#0d3a5c", "#0f5570", "#081c3a");
    for (const minnow of range(5)) {
      const pose = { x: 390 - ((minnow * 97 + x / 2) % 420), y: 170 + minnow * 53, scale: 0.4 };
      pen.at({ ...pose, mirror: true, opacity: 0.35 }, () =>
        fish(pen, "#6fd8ff", Math.sin(tick / 3) * 4),
      );
    }
    pen.ring(SUB_X, y, (tick % seconds(3)) * 6, "#6fffd433", 3);
    for (const each of state.finds)
      pen.at({ x: each.x - x + SUB_X, y: each.y }, () => find(pen, each.kind, tick));
    cave(pen, state);
    vessel(pen, state);
    const trim = Math.abs(ballast) < 0.12 ? "Level" : ballast > 0 ? "Heavy" : "Light";
    meter(pen, 22, (ballast + 1) / 2, "#2f8cf0", trim);
    pen.shape("M180 34l6 9h-12z", "#fff");
  },
  status: ({ hull }) => `Hull: ${hull} of ${HULL}`,
  effects: {
    ping: { notes: tune("sine", 0.2, 1480) },
    coin: { notes: tune("triangle", 0.05, 740, 1109), sparks: "#ffd23f" },
    chest: { notes: tune("triangle", 0.06, 554, 740, 932, 1109), sparks: "#ffd23f" },
    clang: { notes: tune("square", 0.07, 139, 69), sparks: "#ff6257", shake: true },
  },
} satisfies View<Submarine>;
