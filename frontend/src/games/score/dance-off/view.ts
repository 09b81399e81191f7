import { head, LOOKS } from "../../art/folk";
import { caption, meter, spotlights } from "../../art/props";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BEAT, type DanceOff, multiplier } from "./rules";

const NEON = ["#ff4fa3", "#35e0ff", "#ffd23f"];
// Elbows and hands, from one hand to the other, for each move.
const ARMS = [
  [-18, 30, -44, 0, 0, -22, 48, -30, 88, -46],
  [-30, 44, -46, 8, 0, -22, 46, 8, 30, 44],
  [-88, -46, -48, -30, 0, -22, 44, 0, 18, 30],
  [-52, -96, -46, -44, 0, -22, 46, -44, 52, -96],
];

function dancer(pen: Pen, { pose, tick, mood }: DanceOff): void {
  const bounce = Math.abs(Math.sin((tick / BEAT) * Math.PI)) * 10;
  const [x, y] = [180 + [22, 0, -22, 0][pose], 246 + [0, 22, 0, -10][pose] - bounce];
  pen.line([140, 366, x - 34, y + 76, x, y + 36, x + 34, y + 76, 220, 366], "#f4f0ff", 19);
  for (const foot of [134, 226]) pen.oval(foot, 372, 18, 9, NEON[0]);
  pen.at({ x, y }, () => {
    pen.line(ARMS[pose], LOOKS[2].skin, 13);
    pen.shape("M-26-32H26L18 42H-18z", NEON[2]);
    pen.at({ y: -58, scale: 1.3 }, () => head(pen, LOOKS[2], mood > 0.4 ? "happy" : "sad"));
  });
}

export default {
  draw(pen, state) {
    const { tick } = state;
    pen.backdrop("#14082e", "#4a1670");
    spotlights(pen, NEON, tick);
    for (const tile of range(18)) {
      const color = NEON[(tile + Math.floor(tile / 6) + Math.floor(tick / BEAT)) % 3];
      pen.box((tile % 6) * 60 + 2, 330 + Math.floor(tile / 6) * 30, 56, 26, `${color}66`, 4);
    }
    dancer(pen, state);
    pen.box(0, 424, 360, 96, "#0c0520");
    pen.ring(70, 472, 31, "#fff", tick % BEAT < 4 ? 6 : 3);
    for (const { at, move, mirrored } of state.steps.slice(0, 8)) {
      pen.at(
        { x: 70 + (at - tick) * 5, y: 472, turn: ((move + (mirrored ? 2 : 0)) * Math.PI) / 2 },
        () => {
          pen.box(-22, -22, 44, 44, mirrored ? "#e8262f" : NEON[1], mirrored ? 4 : 22);
          pen.shape("M16 0L0-15v9h-14V6H0v9z", mirrored ? "#fff" : "#0c0520");
        },
      );
    }
    meter(pen, 26, state.mood, NEON[0], "Crowd");
    caption(
      pen,
      state.steps.slice(0, 4).some(({ mirrored }) => mirrored)
        ? "Red means opposite"
        : `Points x${multiplier(state.combo)}`,
      60,
    );
  },
  status: ({ combo }) => `Combo ${combo}`,
  effects: {
    beat: { notes: tune("sine", 0.03, 110, 55) },
    right: { notes: tune("square", 0.05, 440), sparks: NEON[1] },
    down: { notes: tune("square", 0.05, 330), sparks: NEON[1] },
    left: { notes: tune("square", 0.05, 392), sparks: NEON[1] },
    up: { notes: tune("square", 0.05, 523), sparks: NEON[1] },
    stumble: { notes: tune("sawtooth", 0.03, 150, 300, 90) },
  },
} satisfies View<DanceOff>;
