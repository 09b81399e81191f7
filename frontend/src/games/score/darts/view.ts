import { mix, range, TURN } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { DARTS, type Darts, FLIGHT, MIDDLE, NUMBERS, RINGS, sweepOf } from "./rules";

const WEDGE = TURN / 20;
const CHALK = "#f3f0e4";

function wall(pen: Pen): void {
  for (const plank of range(6)) {
    pen.box(plank * 60, 0, 60, 540, plank % 2 ? "#4f2f22" : "#5a3727");
    pen.line([plank * 60, 0, plank * 60, 540], "#2e1a13");
  }
  pen.glow(180, 130, 280, "#ffcf7a");
  pen.shape("M140 34Q180-14 220 34z", "#1f6b4a");
  pen.oval(180, 34, 40, 5, "#fff3c4");
}

function wedge(pen: Pen, index: number, left: number): void {
  const [plain, bright] = index % 2 ? ["#f0e2bd", "#2a9455"] : ["#25232b", "#dc3a35"];
  const middle = index * WEDGE - Math.PI / 2;
  const beds = [
    [RINGS.double[1], 2],
    [RINGS.double[0], 1],
    [RINGS.treble[1], 3],
    [RINGS.treble[0], 1],
  ];
  for (const [radius, times] of beds) {
    const [x, y] = [radius * Math.cos(WEDGE / 2), radius * Math.sin(WEDGE / 2)];
    const color = NUMBERS[index] * times === left ? "#ffc400" : times > 1 ? bright : plain;
    pen.at({ turn: middle }, () => pen.polygon([0, 0, x, -y, radius, 0, x, y], color));
  }
  pen.text(`${NUMBERS[index]}`, Math.cos(middle) * 159, Math.sin(middle) * 159 + 1, CHALK, {
    size: 17,
  });
}

function board(pen: Pen, left: number): void {
  pen.disc(0, 8, 176, "#00000055");
  pen.disc(0, 0, 175, "#17161c");
  for (const index of range(20)) wedge(pen, index, left);
  pen.disc(0, 0, RINGS.outerBull, left === 25 ? "#ffc400" : "#2a9455");
  pen.disc(0, 0, RINGS.bull, left === 50 ? "#ffc400" : "#dc3a35");
  for (const radius of [RINGS.outerBull, ...RINGS.treble, ...RINGS.double])
    pen.ring(0, 0, radius, "#c9ccd6", 1);
}

function dartAt(pen: Pen, x: number, y: number, scale: number): void {
  pen.at({ x, y, scale, turn: -0.4 }, () => {
    pen.line([0, 0, 0, 30], "#e6e9f2", 2);
    pen.line([0, 9, 0, 20], "#d9a441", 5);
    pen.shape("M0 24l9 12v10l-9-6l-9 6v-10z", "#3fb6ff");
  });
}

function lines(pen: Pen, state: Darts): void {
  const x = state.across ?? sweepOf(state);
  const y = sweepOf(state);
  for (const [color, width] of [
    ["#10233a", 5],
    ["#6fe9ff", 2],
  ] as const) {
    pen.line([x, -170, x, 170], color, width);
    if (state.across !== null) pen.line([-170, y, 170, y], color, width);
  }
}

export default {
  draw(pen, state) {
    const { dart, left } = state;
    wall(pen);
    pen.at(MIDDLE, () => {
      board(pen, left);
      for (const { x, y } of state.stuck) dartAt(pen, x, y, 1);
      if (!dart) lines(pen, state);
      else if (dart.age < FLIGHT) {
        const share = dart.age / FLIGHT;
        dartAt(pen, dart.x * share, mix(240, dart.y, share), 4 - 3 * share);
      }
    });
    pen.box(50, 416, 260, 100, "#b5834a", 10);
    pen.box(57, 423, 246, 86, "#22302b", 6);
    pen.text(`${left} to go`, 180, 452, CHALK, { size: 34 });
    pen.text("Outer ring ×2 · Inner ring ×3", 180, 480, CHALK, { size: 13 });
    pen.text("Gold beds finish the leg", 180, 497, "#ffc400", { size: 13 });
  },
  status: ({ thrown }) => `Dart ${Math.min(thrown + 1, DARTS)} of ${DARTS}`,
  effects: {
    line: { notes: tune("sine", 0.03, 660) },
    throw: { notes: tune("sine", 0.025, 880, 587) },
    thunk: { notes: tune("triangle", 0.04, 131, 98) },
    bust: { notes: tune("square", 0.09, 185, 147) },
    finish: { notes: tune("triangle", 0.08, 440, 554, 659, 880), sparks: "#ffc400", shake: true },
  },
} satisfies View<Darts>;
