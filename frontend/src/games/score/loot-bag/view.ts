import { type Grid, middleOf } from "../../boards/grid";
import { distance, type Point, range, TURN } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { CELL, type LootBag, landing, type Piece, TRAY } from "./rules";

const CASES = ["#e8a92e", "#d9486b", "#3a9fd9", "#3cb878", "#9a6be0", "#ee7b3a"];
const TRINKETS = [
  "M-14 8l5-14h18l5 14z",
  "M-12-3l6-7h12l6 7l-12 15z",
  "M-13 9V-8l7 7l6-11l6 11l7-7V9z",
  "M-10-12h20q0 13-8 15v6h5v3h-14v-3h5v-6q-8-2-8-15",
  "M0-13l4 9l9 1l-7 6l2 10l-8-5l-8 5l2-10l-7-6l9-1z",
  "M-5-13h10v4q-3 2 3 6q6 8-3 16h-10q-9-8-3-16q6-4 3-6z",
];

/** Drawn round its middle. */
function loot(pen: Pen, { cells, size }: Piece, kind: number): void {
  const spots = cells.map(({ x, y }) => ({
    x: (x + 0.5 - size.x / 2) * CELL,
    y: (y + 0.5 - size.y / 2) * CELL,
  }));
  for (const spot of spots) {
    for (const other of spots.filter((near) => distance(near, spot) <= CELL)) {
      pen.box(
        Math.min(spot.x, other.x) - 21,
        Math.min(spot.y, other.y) - 21,
        Math.abs(spot.x - other.x) + 42,
        Math.abs(spot.y - other.y) + 42,
        CASES[kind],
        9,
      );
    }
  }
  for (const spot of spots) {
    pen.at({ x: spot.x, y: spot.y + 2 }, () => pen.shape(TRINKETS[kind], "#00000044"));
    pen.at(spot, () => pen.shape(TRINKETS[kind], "#fff6dc"));
  }
}

function depositBoxes(pen: Pen): void {
  pen.backdrop("#596273");
  for (const door of range(30)) {
    const [x, y] = [(door % 5) * 72 + 3, Math.floor(door / 5) * 55 + 3];
    const isOpen = door % 7 === 3;
    pen.box(x, y, 66, 49, isOpen ? "#262b3a" : "#aab3c4", 4);
    if (isOpen) pen.box(x, y - 2, 12, 53, "#cfd6e3", 3);
    else {
      pen.box(x + 8, y + 8, 22, 8, "#e9c46a", 2);
      pen.disc(x + 50, y + 28, 4, "#596273");
    }
  }
}

function holdall(pen: Pen, { bag, zipping }: LootBag): void {
  const [width, height] = [bag.columns * CELL, bag.rows * CELL];
  pen.ring(180, bag.y - 8, 42, "#4a2a16", 11, Math.PI, TURN);
  pen.box(bag.x - 42, 150, width + 84, 72, "#6d3f20", 20);
  pen.box(
    bag.x - 24,
    bag.y - 24,
    width + 48,
    height + 48,
    pen.fade(40, 330, "#b9773f", "#8a5229"),
    34,
  );
  pen.box(bag.x - 8, bag.y - 8, width + 16, height + 16, zipping ? "#7dffb0" : "#e9c46a", 16);
  pen.box(bag.x - 4, bag.y - 4, width + 8, height + 8, "#2b1820", 13);
  for (const cell of range(bag.columns * bag.rows)) {
    const { x, y } = middleOf(bag, cell);
    pen.box(x - 20, y - 20, 40, 40, "#452735", 9);
  }
}

function packedMiddle(bag: Grid, { size }: Piece, at: Point): Point {
  return { x: bag.x + (at.x + size.x / 2) * CELL, y: bag.y + (at.y + size.y / 2) * CELL };
}

export default {
  draw(pen, state) {
    const { bag, pieces, held } = state;
    depositBoxes(pen);
    pen.box(0, 330, 360, 210, pen.fade(330, 540, "#27355c", "#172040"));
    pen.line([0, 330, 360, 330], "#e9c46a", 5);
    for (const slot of range(pieces.length)) {
      const { x, y } = middleOf(TRAY, slot);
      pen.oval(x, y + 4, 54, 44, "#33457a");
      pen.oval(x, y, 54, 44, "#3d528f");
    }
    holdall(pen, state);
    for (const [kind, piece] of pieces.entries()) {
      if (kind === held) continue;
      const scale = Math.min(0.62, 2 / piece.size.y, 2.4 / piece.size.x);
      const pose = piece.packedAt
        ? packedMiddle(bag, piece, piece.packedAt)
        : { ...middleOf(TRAY, kind), scale };
      pen.at(pose, () => loot(pen, piece, kind));
    }
    if (held < 0) return;
    const spot = landing(state);
    if (spot)
      pen.at({ ...packedMiddle(bag, pieces[held], spot), opacity: 0.4 }, () =>
        loot(pen, pieces[held], held),
      );
    pen.at({ ...state.hand, turn: Math.sin(state.tick / 5) * 0.03 }, () =>
      loot(pen, pieces[held], held),
    );
  },
  status: ({ filled }) => `Bag ${filled + 1}`,
  effects: {
    lift: { notes: tune("sine", 0.02, 349, 440) },
    pack: { notes: tune("triangle", 0.03, 175, 1397) },
    slip: { notes: tune("sine", 0.04, 311, 233) },
    zip: { notes: tune("sawtooth", 0.025, 262, 330, 415, 523, 659, 831), sparks: "#e9c46a" },
  },
} satisfies View<LootBag>;
