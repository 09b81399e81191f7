import { athlete } from "../../art/athlete";
import { mix, type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { CELLS } from "./floor";
import { type CratePush, cellAt, FLOORS } from "./rules";

const PORTER = { skin: "#a56a3f", shirt: "#ff8a1f", shorts: "#27518f", hair: "#ffd23f" };
const CONTAINERS = ["#b5473a", "#2f6f9e", "#3d7f6f"];

function dock(pen: Pen, { loading, level }: CratePush): void {
  pen.box(0, 0, 360, 130, pen.fade(0, 130, "#39457f", "#f2a87a"));
  pen.curve("M290 126V24M250 126l20-102M200 24H350M214 24v30M270 24l14-16l50 16", "#2b2f52", 6);
  pen.at({ x: 90 + (loading > 0 ? (21 - loading) * 14 : 0), y: 112 }, () => {
    pen.box(-70, -58, 104, 52, CONTAINERS[level % 3], 4);
    pen.curve("M-54-50v36M-36-50v36M-18-50v36M0-50v36M18-50v36", "#0003", 3);
    pen.shape("M38-42h22l14 18v20h-36z", "#ffd23f");
    pen.shape("M44-37h13l10 13h-23z", "#bfe8ff");
    for (const x of [-48, -24, 54]) pen.disc(x, 2, 11, "#181c30");
  });
  pen.box(0, 124, 360, 416, "#444b66");
}

function tile(pen: Pen, isWall: boolean, cell: number): void {
  if (!isWall) {
    pen.box(-25, -25, 50, 50, (cell + Math.floor(cell / 8)) % 2 ? "#c3c8d6" : "#b8becf");
    return;
  }
  pen.box(-24, -24, 48, 48, CONTAINERS[Math.floor(cell / 2) % 3], 4);
  for (const rib of range(4)) pen.line([rib * 10 - 15, -17, rib * 10 - 15, 17], "#0003", 3);
}

function crate(pen: Pen, isParked: boolean): void {
  pen.box(-20, -17, 42, 42, "#0003", 5);
  pen.box(-21, -21, 42, 42, isParked ? "#ffd23f" : "#dda15e", 5);
  pen.curve("M-16-16h32v32h-32z", "#8a5632", 3);
  pen.curve(isParked ? "M-9 0l6 7l12-14" : "M-16-16l32 32M16-16l-32 32", "#8a5632", 4);
}

export default {
  draw(pen, state) {
    const { floor, now, before } = state;
    const share = Math.min(1, (state.tick - state.movedAt) / 3);
    const between = (from: number, to: number): Point => ({
      x: mix(cellAt(from).x, cellAt(to).x, share),
      y: mix(cellAt(from).y, cellAt(to).y, share),
    });
    dock(pen, state);
    for (const cell of CELLS) pen.at(cellAt(cell), () => tile(pen, floor.walls[cell], cell));
    for (const bay of floor.bays) {
      pen.at(cellAt(bay), () => {
        pen.box(-23, -23, 46, 46, "#ffe14d", 6);
        pen.curve("M-17-7v-10h10M7-17h10v10M17 7v10h-10M-7 17h-10v-10", "#22263a", 3);
      });
    }
    for (const [index, cell] of now.crates.entries()) {
      pen.at(between(before.crates[index], cell), () => crate(pen, floor.bays.includes(cell)));
    }
    const { x, y } = between(before.porter, now.porter);
    pen.at({ x, y: y + 22, scale: 0.58 }, () =>
      athlete(pen, PORTER, { crouch: 3 + Math.sin(state.tick / 5) * 2 }),
    );
  },
  status: ({ level }) => `Load ${level + 1} of ${FLOORS}`,
  effects: {
    scrape: { notes: tune("sawtooth", 0.025, 104, 110) },
    parked: { notes: tune("triangle", 0.04, 392, 587), sparks: "#ffe14d" },
    shipped: { notes: tune("square", 0.1, 349, 349, 466), sparks: "#fff" },
  },
} satisfies View<CratePush>;
