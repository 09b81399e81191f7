import { bricks } from "../../art/props";
import { neighbour } from "../../art/townsfolk";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { NODES, type ParcelSort, SACKS, SWITCHES, spotOf } from "./rules";

const MARKS = [
  { color: "#e8463c", path: "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z" },
  { color: "#2f7fe0", path: "M0-11l12 20h-24z" },
  { color: "#1f9e57", path: "M-9-9h18v18h-18z" },
  { color: "#9b4fe0", path: "M-4-11h8v7h7v8h-7v7h-8v-7h-7v-8h7z" },
];

function depot(pen: Pen, tick: number): void {
  bricks(pen, "#e6d3b3", "#f2e3c8");
  for (const hole of range(9)) {
    const [x, y] = [16 + (hole % 3) * 34, 40 + Math.floor(hole / 3) * 32];
    pen.box(x - 3, y - 3, 36, 34, "#a8703f", 3);
    pen.box(x, y, 30, 28, "#6b4329", 2);
    if (hole % 4 !== 1) pen.box(x + 4, y + 12, 22, 16, "#fffdf6", 2);
  }
  pen.at({ x: 296, y: 84 + Math.sin(tick / 9) * 2, scale: 1.3 }, () => neighbour(pen, 1));
  pen.box(246, 144, 100, 14, "#a8703f", 4);
}

function belt(pen: Pen, to: number, isLive: boolean, tick: number): void {
  const from = NODES[Math.floor(to / 2)];
  const ends = [from.x, from.y, NODES[to].x, NODES[to].y];
  pen.line(ends, isLive ? "#f2a81d" : "#b5ad9e", 46);
  pen.line(ends, isLive ? "#33374a" : "#8f8c8c", 36);
  for (const roller of range(6)) {
    const { x, y } = spotOf({ sack: 0, to, share: (roller / 6 + (isLive ? tick / 55 : 0)) % 1 });
    pen.disc(x, y, 4, "#ffffff44");
  }
}

function mark(pen: Pen, sack: number): void {
  pen.shape(MARKS[sack - SACKS[0]].path, "#fff");
}

export default {
  draw(pen, { tick, turned, parcels }) {
    depot(pen, tick);
    for (const to of [...SACKS, ...SWITCHES])
      belt(pen, to, to === 1 || turned[Math.floor(to / 2)] === to % 2, tick);
    for (const node of SWITCHES) {
      pen.at({ ...NODES[node], turn: turned[node] ? -0.6 : 0.6 }, () => {
        pen.disc(0, 0, 35, "#33374a");
        pen.disc(0, 0, 31, "#ffd23f");
        pen.curve("M0-17v34M-14 4l14 14l14-14", "#33374a", 7);
      });
    }
    for (const parcel of parcels) {
      pen.at({ ...spotOf(parcel), turn: Math.sin(tick / 5 + parcel.sack) * 0.06 }, () => {
        pen.box(-19, -19, 38, 38, "#e6b877", 5);
        pen.box(-15, -15, 30, 30, MARKS[parcel.sack - SACKS[0]].color, 4);
        mark(pen, parcel.sack);
      });
    }
    pen.shape("M136 0h88v22l-14 20h-60l-14-20z", "#c9362f");
    for (const sack of SACKS) {
      pen.at({ x: NODES[sack].x, y: 496 }, () => {
        pen.shape("M-34-46h68l-8 14q26 70-6 72h-40q-32-2-6-72z", MARKS[sack - SACKS[0]].color);
        pen.line([-26, -31, 26, -31], "#f2d7a2", 4);
        pen.at({ y: 6, scale: 1.5 }, () => mark(pen, sack));
      });
    }
  },
  status: ({ lives }) => `Mistakes left: ${lives}`,
  keys: () => SWITCHES.map((node) => ({ x: NODES[node].x + 42, y: NODES[node].y })),
  effects: {
    clunk: { notes: tune("square", 0.015, 185, 277) },
    bagged: { notes: tune("sine", 0.04, 554, 831), sparks: "#e6b877" },
    astray: { notes: tune("sawtooth", 0.11, 147, 147), shake: true },
  },
} satisfies View<ParcelSort>;
