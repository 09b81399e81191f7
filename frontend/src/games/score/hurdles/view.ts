import { athlete, type Stance, sprinting } from "../../art/athlete";
import { crowd } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Hurdle, type Hurdles, LEAP, RUNNER_X, TAKE_OFF, TOP_SPEED } from "./rules";

const KIT = { skin: "#5e3b26", shirt: "#16b26b", shorts: "#ffd23f" };
const HURDLING: Stance = { facing: 1, feet: [-32, -22, 40, -30], hands: [-28, -60, 36, -58] };
const LANE = 424;

function track(pen: Pen, { run, tick }: Hurdles): void {
  pen.backdrop("#79c9ff", "#fff");
  crowd(pen, 120, 5, tick, ["#ffd23f", "#ee5448", "#fff", "#16b26b", "#3fa7e0"]);
  pen.box(0, 280, 360, 260, pen.fade(280, 540, "#d9573f", "#b53e2e"));
  pen.box(0, 264, 360, 34, "#67bf58");
  for (const bay of range(5)) {
    pen.at({ x: bay * 120 - ((run / 2) % 240) }, () => {
      pen.shape("M0 126Q50 110 60 72Q70 110 120 126z", "#fff");
      pen.box(0, 234, 121, 32, bay % 2 ? "#1f5fd0" : "#ffd23f");
      pen.curve("M36 242l10 8l-10 8M56 242l10 8l-10 8M76 242l10 8l-10 8", "#fff", 4);
    });
    const x = bay * 120 - (run % 120);
    pen.curve(`M${Math.round(x)} 470l-6 16`, "#fff8", 3);
  }
  for (const y of [304, 344, 394, 454, 524]) pen.line([0, y, 360, y], "#fffd", 3);
}

function hurdle(pen: Pen, { x, fallen }: Hurdle, run: number): void {
  pen.at({ x: RUNNER_X + x - run, y: LANE }, () => {
    pen.box(-TAKE_OFF.far, -24, TAKE_OFF.far - TAKE_OFF.near, 48, "#5ef08fbb", 10);
    pen.at({ turn: fallen ? 1.35 : 0 }, () => {
      pen.curve("M-26 22h18v-62M-6-20h16v-52", "#e6ebf5", 4);
      pen.line([-8, -40, 10, -72], "#fff", 12);
      pen.line([-2, -51, 4, -61], "#22263a", 11);
    });
  });
}

export default {
  draw(pen, state) {
    const { aloft, run, speed } = state;
    track(pen, state);
    hurdle(pen, state.last, run);
    hurdle(pen, state.next, run);
    pen.oval(RUNNER_X, LANE + 4, 28, 6, "#0003");
    const y = LANE + 4 - Math.sin((aloft / LEAP) * Math.PI) * 62;
    pen.at({ x: RUNNER_X, y, turn: speed / 50, scale: 1.15 }, () => {
      athlete(pen, KIT, aloft > 0 ? HURDLING : sprinting(run / 16));
    });
    pen.box(70, 20, 220, 30, "#22263acc", 15);
    pen.text("Pace", 100, 36, "#fff", { size: 14 });
    pen.line([130, 35, 130 + (144 * speed) / TOP_SPEED, 35], "#ffd23f", 12);
  },
  status: ({ cleared }) => `${cleared} cleared`,
  effects: {
    stride: { notes: tune("triangle", 0.015, 175) },
    stumble: { notes: tune("sawtooth", 0.03, 98) },
    jump: { notes: tune("sine", 0.03, 330, 440, 554) },
    clear: { notes: tune("triangle", 0.05, 659) },
    perfect: { notes: tune("triangle", 0.05, 659, 988), sparks: "#5ef08f" },
    crash: { notes: tune("square", 0.04, 165, 117, 92), sparks: "#fff", shake: true },
  },
} satisfies View<Hurdles>;
