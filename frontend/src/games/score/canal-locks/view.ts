import { caption } from "../../art/props";
import { clouds } from "../../art/water";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type CanalLocks, LOCK_WIDTH, SAIL_AWAY, SPARE_PUMPS } from "./rules";

const BED = 450;
const STEP = 27;
const FRONTS = ["#c9614a", "#e8b45c", "#6f8fb8", "#a8526b", "#7da878", "#d9825b"];

function street(pen: Pen, tick: number): void {
  pen.backdrop("#a9d8f0", "#fdf0d5");
  clouds(pen, 84, tick / 6);
  for (const [house, color] of FRONTS.entries()) {
    pen.at({ x: house * 60, y: 130 + ((house * 2) % 3) * 24, opacity: 0.4 }, () => {
      pen.shape("M1 340V40h9V24h9V8h22v16h9v16h9V340z", color);
      for (const pane of range(8))
        pen.box(12 + (pane % 2) * 22, 54 + Math.floor(pane / 2) * 46, 14, 24, "#fff", 3);
    });
  }
  pen.box(0, BED, 360, 90, "#5d5560");
  for (const stone of range(21)) {
    const row = Math.floor(stone / 7);
    pen.box((stone % 7) * 58 - (row % 2) * 28, BED + 3 + row * 30, 55, 27, "#736a75", 5);
  }
}

function barge(pen: Pen, tick: number): void {
  pen.box(-24, -19, 40, 15, "#e8463c", 3);
  for (const x of [-15, -4, 7]) pen.disc(x, -12, 3, "#fff3c4");
  pen.line([10, -20, 10, -27], "#22263a", 4);
  pen.disc(12, -32 - (tick % 30) / 2, 2 + (tick % 30) / 8, "#ffffff99");
  pen.shape("M-34-6H36Q32 7 22 7H-28z", "#1f5c46");
  pen.line([-33, -6, 35, -6], "#ffd23f", 2);
}

function lock(pen: Pen, state: CanalLocks, index: number): void {
  const { puzzle, levels, shown, tick, leaving } = state;
  const [top, water] = [-puzzle.sizes[index] * STEP, -shown[index] * STEP];
  const isChosen = state.chosen === index;
  pen.box(-53, top - 6, 106, 12 - top, isChosen ? "#ffd23f" : "#6b4a32", 6);
  pen.box(-45, top - 6, 90, 6 - top, "#dfe6e2");
  pen.box(-45, water, 90, -water, pen.fade(top, 0, "#55c3ea", "#1f74b8"));
  for (const mark of range(puzzle.sizes[index])) {
    pen.line([-44, -(mark + 1) * STEP, -34, -(mark + 1) * STEP], "#22263a88");
  }
  if (index === puzzle.barge) {
    const isThrough = levels[index] === puzzle.goal;
    pen.at({ y: -puzzle.goal * STEP }, () => {
      pen.line([-45, 0, 45, 0], "#ff4f7b", 3);
      pen.shape("M49 0V-58H18l7 13l-7 13H46V0z", "#ff4f7b");
      pen.text(`${puzzle.goal}`, 37, -44, "#fff", { size: 18 });
    });
    const x = isThrough ? Math.max(0, SAIL_AWAY - leaving - 12) * 3 - 10 : -10;
    pen.at({ x, y: water - 4 + Math.sin(tick / 8), opacity: 1 - x / 70 }, () => barge(pen, tick));
  }
  pen.at({ y: 28, turn: isChosen ? tick / 4 : 0 }, () => {
    pen.ring(0, 0, 15, isChosen ? "#ffd23f" : "#ff8a6b", 4);
    pen.curve("M-15 0H15M0-15V15", isChosen ? "#ffd23f" : "#ff8a6b", 3);
  });
  pen.text(`${levels[index]} of ${puzzle.sizes[index]}`, 0, 66, "#fff", {
    size: 22,
    outline: "#2b2530",
  });
}

export default {
  draw(pen, state) {
    const { puzzle, pumps, chosen } = state;
    street(pen, state.tick);
    for (const index of range(3))
      pen.at({ x: (index + 0.5) * LOCK_WIDTH, y: BED }, () => lock(pen, state, index));
    pen.box(40, 12, 280, 66, "#22263acc", 16);
    caption(pen, chosen === null ? "Tap a lock to drain" : "Tap the lock to fill", 33);
    const left = puzzle.solution.length + SPARE_PUMPS - pumps.length;
    pen.text(`Pumps left: ${left} · Best way: ${puzzle.solution.length}`, 180, 60, "#ffd23f", {
      size: 15,
    });
  },
  status: ({ solved }) => `Barges through: ${solved}`,
  keys: () => range(3).map((lock) => ({ x: (lock + 0.2) * LOCK_WIDTH, y: 470 })),
  effects: {
    valve: { notes: tune("square", 0.02, 349, 415) },
    pump: { notes: tune("sine", 0.045, 175, 233, 196, 277, 311) },
    through: { notes: tune("triangle", 0.09, 349, 440, 523, 698), sparks: "#55c3ea" },
    stuck: { notes: tune("sawtooth", 0.12, 175, 131), shake: true },
  },
} satisfies View<CanalLocks>;
