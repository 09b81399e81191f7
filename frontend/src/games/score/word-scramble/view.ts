import { bunting } from "../../art/props";
import { middleOf, middlesOf } from "../../boards/grid";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { hints, spelt, tileGrid, type WordScramble } from "./rules";

function block(pen: Pen, letter: string, face: string): void {
  pen.box(-33, -28, 66, 68, "#9a6a34", 12);
  pen.box(-33, -34, 66, 66, face, 12);
  pen.text(letter, 0, 1, "#3a2412", { size: 42 });
}

function owl(pen: Pen, tick: number): void {
  pen.shape("M-34-44L-16-32H16L34-44Q52 40 0 40T-34-44", "#8a5632");
  pen.oval(0, 18, 22, 20, "#e9cfa0");
  for (const x of [-15, 15]) {
    pen.disc(x, -12, 15, "#fff");
    pen.oval(x + Math.sin(tick / 20) * 4, -10, 6, tick % 90 < 4 ? 1 : 6, "#241a2b");
  }
  pen.shape("M-6-2H6L0 11z", "#f09a1e");
}

export default {
  draw(pen, state) {
    const { word, tiles, picked, tick } = state;
    pen.backdrop("#bfe3e0", "#8cc7c4");
    bunting(pen, 0, ["#f0653f", "#fff", "#ffd23f"], tick);
    pen.at({ x: 180, y: 100 }, () => owl(pen, tick));
    pen.box(4, 136, 352, 172, "#b9773f", 12);
    pen.box(11, 143, 338, 158, "#23463c", 8);
    pen.text(state.theme, 180, 178, "#fff", { size: 23 });
    pen.box(0, 322, 360, 218, pen.fade(322, 540, "#7a4526", "#55301a"));
    const guess = spelt(state);
    const face = !state.showing ? "#f9e3b4" : guess === word ? "#9af0b8" : "#ff9d94";
    for (const [place, letter] of [...word].entries()) {
      pen.at({ x: 180 + (place - (word.length - 1) / 2) * 47, y: 246, scale: 0.66 }, () => {
        pen.line([-26, 40, 26, 40], "#ffffffaa", 4);
        if (guess[place]) block(pen, guess[place], face);
        else if (place < hints(state)) pen.text(letter, 0, 4, "#ffe873aa", { size: 44 });
      });
    }
    for (const [tile, letter] of tiles.entries()) {
      const pose = {
        turn: Math.sin(tile * 5 + tick / 25) * 0.1,
        opacity: picked.includes(tile) ? 0.15 : 1,
      };
      pen.at({ ...middleOf(tileGrid(tiles.length), tile), ...pose }, () =>
        block(pen, letter, "#f9e3b4"),
      );
    }
  },
  status: ({ solved }) => `Word ${solved + 1}`,
  keys: ({ tiles }) =>
    middlesOf(tileGrid(tiles.length))
      .slice(0, tiles.length)
      .map(({ x, y }) => ({ x: x + 26, y: y + 27 })),
  effects: {
    tile: { notes: tune("triangle", 0.015, 880, 440) },
    word: { notes: tune("sine", 0.07, 494, 622, 740, 988), sparks: "#9af0b8" },
    muddle: { notes: tune("sine", 0.13, 370, 311), shake: true },
  },
} satisfies View<WordScramble>;
