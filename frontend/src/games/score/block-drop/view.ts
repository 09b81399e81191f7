import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { CELL, COLUMNS, FLOOR, type JellyJar, LEFT, middle, ROWS } from "./rules";

// A shape for each flavour, so that colour is not the only clue.
const FLAVOURS = [
  { color: "#f2456b", path: "M0 21C-38-2-16-32 0-14C16-32 38-2 0 21z" },
  { color: "#ffb81f", path: "M0-23l8 12l15 4l-9 12l1 16l-15-6l-15 6l1-16l-9-12l15-4z" },
  { color: "#3d9bf0", path: "M-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0z" },
  { color: "#62c23c", path: "M-20-10q0-10 10-10h20q10 0 10 10v20q0 10-10 10h-20q-10 0-10-10z" },
  { color: "#9b59e0", path: "M-6-18q6-8 12 0l16 29q3 10-7 10h-30q-10 0-7-10z" },
];

function jelly(pen: Pen, flavour: number): void {
  const { color, path } = FLAVOURS[flavour];
  pen.shape(path, color);
  pen.curve(path, "#00000022", 2);
  pen.oval(-6, -10, 4, 2.5, "#ffffff99");
  for (const side of [-6, 6]) pen.disc(side, -1, 2.5, "#38203a");
  pen.curve("M-4 6q4 4 8 0", "#38203a", 1.8);
}

function sweetShop(pen: Pen, rise: number): void {
  const brim = FLOOR - ROWS * CELL;
  pen.backdrop("#ffe3ec", "#ffc9b8");
  for (const stripe of range(9)) {
    pen.box(stripe * 40, -20, 40, 46, stripe % 2 ? "#fff" : "#f2708f", 18);
  }
  pen.box(0, FLOOR, 360, 24, "#9a5b45");
  pen.box(LEFT - 8, brim - 6, 304, 398, "#ffffffaa", 22);
  pen.curve("M20 122q8 0 8 14V504q0 20 20 20H312q20 0 20-20V136q0-14 8-14", "#8fc9dd", 6);
  for (const dash of range(18)) pen.box(LEFT + 4 + dash * 16, brim, 9, 3, "#f2456b", 1);
  pen.line([LEFT, 533, LEFT + 288 * Math.min(1, rise), 533], rise > 0.8 ? "#ff5148" : "#ffd9a0", 6);
}

export default {
  draw(pen, { jar, queue, popping, tick, rise, ...state }) {
    sweetShop(pen, rise);
    const { x } = middle({ column: state.column, row: 0 });
    pen.box(x - 22, 126, 44, FLOOR - 126, `${FLAVOURS[queue[0]].color}22`, 12);
    for (const [column, stack] of jar.entries()) {
      for (const [row, flavour] of stack.entries()) {
        const pops = popping.some((cell) => cell.column === column && cell.row === row);
        const turn = Math.sin(tick / (rise > 0.85 ? 1 : 8) + column + row) * 0.07;
        const scale = pops ? 1.4 - state.wait * 0.05 : 1.05;
        pen.at({ ...middle({ column, row }), turn, scale }, () => jelly(pen, flavour));
      }
    }
    pen.at({ x, y: state.y, scale: 1.1 }, () => jelly(pen, queue[0]));
    pen.text("Next", 246, 50, "#9a3b5a", { size: 15 });
    for (const place of [1, 2]) {
      pen.at({ x: 252 + place * 36, y: 50, scale: 0.65 }, () => jelly(pen, queue[place]));
    }
  },
  status: ({ rise }) => (rise > 0.8 ? "A new row is coming" : "Stay under the line"),
  keys: () => range(COLUMNS).map((column) => middle({ column, row: -0.75 })),
  effects: {
    plop: { notes: tune("sine", 0.03, 392, 262) },
    pop: { notes: tune("sine", 0.04, 523, 784, 1047), sparks: "#f2708f" },
    chain: { notes: tune("triangle", 0.05, 659, 831, 988, 1661), sparks: "#ffb81f" },
    rise: { notes: tune("triangle", 0.08, 98, 123, 147), shake: true },
  },
} satisfies View<JellyJar>;
