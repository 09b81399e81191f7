import { meter } from "../../art/props";
import { middleOf } from "../../boards/grid";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type CircuitHack, hasWire, SIDES, type Tile } from "./rules";

const LIVE = "#6dfff0";
const COPPER = "#c98445";

function motherboard(pen: Pen, tick: number): void {
  pen.backdrop("#0b4a36", "#073328");
  for (const track of range(12)) {
    pen.at({ x: 14 + track * 30, y: (track % 3) * 12 }, () => {
      pen.curve("M0-30V70l14 14V470l-14 14V540", "#17694c", 3);
      pen.disc(14, 84 + ((tick * 3 + track * 97) % 386), 2.5, "#3fd9a0");
    });
  }
  for (const leg of range(12)) pen.line([81 + leg * 18, 12, 81 + leg * 18, 72], "#c5ced8", 5);
  pen.box(62, 19, 236, 46, "#14171f", 6);
}

/** Drawn 64 pixels across. */
function component(pen: Pen, tile: Tile, isSource: boolean, tick: number): void {
  const sides = SIDES.filter((_, side) => hasWire(tile.wires, side));
  pen.box(-31, -31, 62, 62, tile.live ? "#12586b" : "#0d2a2a", 9);
  pen.at({ turn: -Math.max(0, 1 - (tick - tile.turnedAt) / 4) * (Math.PI / 2) }, () => {
    for (const { x, y } of sides) pen.line([0, 0, x * 28, y * 28], tile.live ? LIVE : COPPER, 8);
  });
  if (isSource) {
    pen.box(-18, -18, 36, 36, "#ff5d8f", 8);
    pen.shape("M4-14L-9 3h7l-2 11L9-3H2z", "#fff");
  } else if (sides.length === 1) {
    if (tile.live) pen.glow(0, 0, 34, "#fff06a");
    pen.disc(0, 0, 15, "#c5ced8");
    pen.disc(0, 0, 12, tile.live ? "#fff06a" : "#3c4452");
    pen.curve("M-6 3l3-6l3 6l3-6l3 6", tile.live ? "#f09a1e" : "#8792a3");
  } else pen.disc(0, 0, 2.5, "#0d2a2a");
}

export default {
  draw(pen, { board, tiles, source, tick, glowing }) {
    motherboard(pen, tick);
    const live = tiles.filter((tile) => tile.live).length;
    meter(
      pen,
      42,
      live / tiles.length,
      "#1fb5b0",
      glowing ? "ACCESS GRANTED" : `${live} of ${tiles.length} live`,
    );
    pen.box(
      board.x - 6,
      board.y - 6,
      board.columns * board.wide + 12,
      board.rows * board.tall + 12,
      glowing ? LIVE : "#031a16",
      16,
    );
    for (const [cell, tile] of tiles.entries()) {
      pen.at({ ...middleOf(board, cell), scale: board.wide / 64 }, () =>
        component(pen, tile, cell === source, tick),
      );
    }
  },
  status: ({ hacked }) => `Board ${hacked + 1}`,
  effects: {
    turn: { notes: tune("square", 0.012, 262) },
    live: { notes: tune("square", 0.018, 523, 1047) },
    hacked: { notes: tune("square", 0.04, 523, 784, 659, 1047, 1568), sparks: LIVE },
  },
} satisfies View<CircuitHack>;
