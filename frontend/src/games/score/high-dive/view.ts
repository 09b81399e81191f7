import { audience, head, LOOKS } from "../../art/folk";
import { caption } from "../../art/props";
import { clouds, palm, ripples, swell } from "../../art/water";
import { range, TURN, wrapped } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import {
  boardAt,
  DIVES,
  entryAngle,
  flightTicks,
  type HighDive,
  heightAt,
  POOL,
  SPLASH,
} from "./rules";

const LOOK = LOOKS[3];
const SUIT = "#ff3d71";

function lido(pen: Pen, { tick, dive }: HighDive): void {
  pen.backdrop("#4a7fe0", "#bfe6ff", "#fff3dc");
  clouds(pen, 110, tick / 5);
  pen.at({ x: 318, y: 400, scale: 1.3 }, () => palm(pen, "#a9805a", "#4fb58a"));
  audience(pen, 385, "#8fa6d6", tick);
  pen.box(0, 410, 360, 44, "#fdf6ea");
  for (const tile of range(12))
    pen.box(tile * 30 + 4, 420, 22, 8, tile % 2 ? "#ffb84d" : "#3fa7e0", 3);
  const board = boardAt(dive);
  pen.box(18, board, 40, POOL - board, "#f4f0ff", 4);
  for (let y = board + 22; y < POOL; y += 18) pen.line([28, y, 48, y], "#a79fd0", 3);
  pen.shape(`M10 ${board}H142v7L58 ${board + 22}H10z`, "#ffb84d");
  pen.line([14, board, 14, board - 26, 64, board - 26, 64, board], "#fff", 3);
}

function diver(pen: Pen, tucked: boolean): void {
  if (tucked) {
    pen.line([-6, -4, -4, 10], SUIT, 15);
    pen.line([-2, 12, 13, 0, 10, 17], LOOK.skin, 7);
  } else {
    pen.line([-3, 8, -1, 30, 3, 8], LOOK.skin, 6);
    pen.line([-6, -10, -8, -26, 0, -42, 8, -26, 6, -10], LOOK.skin, 4);
    pen.line([0, -8, 0, 5], SUIT, 14);
  }
  pen.at({ x: tucked ? 2 : 0, y: tucked ? -13 : -22, scale: 0.42 }, () => head(pen, LOOK));
}

/** Shows how the diver would enter the water by opening now. */
function entryDial(pen: Pen, state: HighDive): void {
  const turn = entryAngle(state);
  const isClean = Math.abs(wrapped(turn - Math.PI)) < 0.4;
  pen.at({ x: 300, y: 250 }, () => {
    pen.disc(0, 0, 44, "#16225a99");
    pen.ring(0, 0, 40, "#ffd23f", 8, Math.PI / 2 - 0.4, Math.PI / 2 + 0.4);
    pen.at({ turn }, () => pen.shape("M0-36l12 18h-8v40h-8v-40h-8z", isClean ? "#ffd23f" : "#fff"));
    pen.text(`Entry ×${Math.ceil(turn / TURN)}`, 0, -58, "#fff", { outline: "#16225a" });
  });
}

function verdict(pen: Pen, mark: number, settled: number): void {
  const spray = Math.sin((settled / SPLASH) * Math.PI);
  for (const jet of [-2, -1, 0, 1, 2]) {
    const x = 220 + jet * (13 - mark) * 2;
    pen.line(
      [220 + jet * 4, POOL, x, POOL - spray * (90 - mark * 5 - jet * jet * 7)],
      "#e9fbff",
      8,
    );
  }
  pen.line([260, 385, 260, 300], "#8a5632", 6);
  pen.box(224, 250, 72, 62, "#fff", 10);
  pen.text(`${mark}`, 260, 283, "#16225a", { size: 42 });
}

export default {
  draw(pen, state) {
    const { aloft, dive, mark, tick } = state;
    lido(pen, state);
    const x = 126 + (94 * (aloft ?? 0)) / flightTicks(dive);
    const y = heightAt(dive, aloft ?? 0) + state.settled * 4;
    pen.at({ x, y, turn: state.angle }, () => diver(pen, state.open === 0));
    swell(pen, POOL, tick / 8, "#35d0f0dd", "#1479d0");
    ripples(pen, POOL + 14, 540, 0, tick / 2);
    if (mark !== null) verdict(pen, mark, state.settled);
    else if (aloft !== null) entryDial(pen, state);
    if (mark === null)
      caption(pen, aloft === null ? "Tap to jump" : "Hold to spin, let go on gold", 26);
  },
  status: ({ dive }) => `Dive ${Math.min(dive + 1, DIVES)} of ${DIVES}`,
  effects: {
    spring: { notes: tune("triangle", 0.04, 131, 196, 262) },
    turn: { notes: tune("sine", 0.03, 700, 900) },
    rip: { notes: tune("sine", 0.07, 784, 988, 1568), sparks: "#ffd23f" },
    splash: { notes: tune("triangle", 0.06, 262, 392), sparks: "#e9fbff" },
    flop: { notes: tune("sawtooth", 0.06, 92, 69), sparks: "#e9fbff", shake: true },
  },
} satisfies View<HighDive>;
