import { type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { ACROSS, HOLE, middle, OPEN, placeOf } from "./maze";
import type { PantryRaid } from "./rules";

const COATS = ["#f08a3c", "#3a3550", "#fdf3e3"];
const JAMS = ["#d8434f", "#8e5bc4", "#6fae45"];

function shelves(pen: Pen): void {
  const walls = range(OPEN.length).filter((cell) => !OPEN[cell]);
  for (const [lift, color] of [
    [3, "#6b3f24"],
    [-1, "#bd8148"],
  ] as const) {
    for (const cell of walls) {
      const { x, y } = middle(cell);
      const joinsRight = OPEN[cell + 1] === false && (cell + 1) % ACROSS > 0;
      pen.box(x - 12, y - 12 + lift, joinsRight ? 56 : 24, 24, color, 7);
      if (OPEN[cell + ACROSS] === false) pen.box(x - 12, y - 12 + lift, 24, 56, color, 7);
    }
  }
  for (const cell of walls.filter((wall) => wall % 4 === 0)) {
    const { x, y } = middle(cell);
    pen.box(x - 6, y - 7, 12, 14, JAMS[cell % 3], 4);
    pen.box(x - 7, y - 10, 14, 4, "#fff4e0", 2);
  }
}

function wedge(pen: Pen, { x, y }: Point): void {
  pen.polygon([x - 6, y + 5, x + 6, y + 5, x + 6, y - 5, x - 6, y], "#ffd23f");
  pen.disc(x + 2, y + 1, 1.6, "#d9951c");
}

function mouse(pen: Pen, tick: number): void {
  pen.line([-10, 0, -17, Math.sin(tick / 2) * 4, -24, 0], "#ffa9b8", 2.5);
  pen.shape("M16 0Q2-13-8-8Q-16 0-8 8Q2 13 16 0z", "#eef0f8");
  for (const side of [-1, 1]) {
    pen.disc(0, side * 9, 5.5, "#ffa9b8");
    pen.disc(8, side * 3, 1.6, "#241a2b");
  }
  pen.disc(16, 0, 2.5, "#ff6f8e");
}

function cat(pen: Pen, coat: string): void {
  pen.shape("M-15 0l1-18l9 8h10l9-8l1 18q0 14-15 14t-15-14z", coat);
  for (const side of [-6, 6]) {
    pen.disc(side, -1, 4, "#b6e84a");
    pen.oval(side, -1, 1.3, 3.4, "#17122b");
  }
  pen.curve("M-2 5h4M8 6l11-2M8 8l10 3M-8 6l-11-2M-8 8l-10 3", "#ffc4c4", 1.5);
}

export default {
  draw(pen, { tick, cheese, cats, carried, ...state }) {
    pen.backdrop("#4f8391", "#356170");
    for (const cell of range(OPEN.length).filter((each) => each % 2)) {
      pen.box(middle(cell).x - 16, middle(cell).y - 16, 32, 32, "#ffffff10");
    }
    shelves(pen);
    pen.at(middle(HOLE), () => {
      if (carried > 0) pen.glow(0, 4, 38 + Math.sin(tick / 5) * 6, "#ffe98a");
      pen.shape("M-15 24V4a15 15 0 0 1 30 0v20z", "#1d1420");
      pen.text("Home", 0, 34, "#fff4e0", { size: 13, outline: "#6b3f24" });
    });
    for (const [cell, isThere] of cheese.entries()) if (isThere) wedge(pen, middle(cell));
    const { way } = state.mouse;
    const facing = way || state.wanted || -ACROSS;
    const turn = Math.abs(facing) === 1 ? Math.acos(facing) : (Math.sign(facing) * Math.PI) / 2;
    pen.at({ ...placeOf(state.mouse), turn }, () => mouse(pen, tick));
    for (const [index, each] of cats.entries()) {
      pen.at({ ...placeOf(each), turn: Math.sin(tick / 4) * 0.12 }, () => cat(pen, COATS[index]));
    }
    pen.text(`Carrying ${carried}`, 180, 27, "#ffd23f", { size: 20, outline: "#24444f" });
  },
  status: ({ lives }) => `Lives: ${lives}`,
  effects: {
    nibble: { notes: tune("square", 0.012, 1245, 988) },
    home: { notes: tune("triangle", 0.06, 494, 622, 740, 988), sparks: "#ffd23f" },
    caught: { notes: tune("sawtooth", 0.06, 1319, 698, 349), sparks: "#eef0f8", shake: true },
  },
} satisfies View<PantryRaid>;
