import { athlete } from "../../art/athlete";
import { mix, type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type CoinMerge, cellAt, SLIDE_TICKS } from "./rules";

const METALS = ["#e39a63", "#cfd8e6", "#ffd23f", "#6fd0f0", "#ff8fb8", "#b99bff"];
const TELLER = { skin: "#8d5a3b", shirt: "#7a3f8f", shorts: "#22263a", hair: "#2b1a14" };

function coin(pen: Pen, { x, y }: Point, value: number, opacity = 1): void {
  const metal = METALS[(Math.log2(value) - 1) % METALS.length];
  pen.at({ x, y, opacity }, () => {
    pen.disc(0, 4, 29, "#0005");
    pen.disc(0, 0, 29, metal);
    pen.ring(0, 0, 23, "#0003", 2);
    pen.ring(0, 0, 26, "#fffa", 2, 3.4, 4.8);
    pen.text(`${value}`, 0, 2, "#33261a", { size: 25 });
  });
}

function counter(pen: Pen, { tick, wanted, fee }: CoinMerge): void {
  pen.backdrop("#f5e6c8", "#c99d66");
  for (const bar of range(13)) pen.line([bar * 30, 0, bar * 30, 170], "#d9b877", 5);
  pen.at({ x: 76, y: 226, scale: 1.9 }, () => {
    athlete(pen, TELLER, { facing: 1, hands: [-20, -40, 30, -62 + Math.sin(tick / 9) * 3] });
  });
  pen.shape(
    "M172 36h152q16 0 16 16v64q0 16-16 16h-152q-16 0-16-16v-18l-22-14l22-6v-26q0-16 16-16z",
    "#fff",
  );
  pen.text("Bank this", 212, 73, "#33261a", { size: 18 });
  pen.text(`for ${fee}`, 212, 97, "#7a3f8f");
  coin(pen, { x: 296, y: 82 }, wanted);
  pen.box(0, 166, 360, 374, "#6b3a22");
  pen.box(0, 162, 360, 14, "#935632");
  pen.box(16, 185, 328, 328, "#d9b05c", 22);
  pen.box(21, 190, 318, 318, "#1f3d5c", 18);
  for (const cell of range(16)) pen.disc(cellAt(cell).x, cellAt(cell).y, 32, "#172e47");
}

export default {
  draw(pen, state) {
    counter(pen, state);
    const vault = cellAt(state.vault);
    pen.glow(vault.x, vault.y, 62, "#fff6c2");
    pen.at({ ...vault, turn: state.tick / 50 }, () => {
      pen.ring(0, 0, 35, "#fff6c2", 5);
      pen.curve("M-41 0h8M33 0h8M0-41v8M0 33v8", "#fff6c2", 8);
    });
    coin(pen, vault, state.wanted, 0.5);
    const share = (state.tick - state.movedAt) / SLIDE_TICKS;
    if (share < 1) {
      for (const { from, to, value } of state.moves) {
        const [start, end] = [cellAt(from), cellAt(to)];
        coin(pen, { x: mix(start.x, end.x, share), y: mix(start.y, end.y, share) }, value);
      }
      return;
    }
    for (const [cell, value] of state.coins.entries())
      if (value > 0) coin(pen, cellAt(cell), value);
  },
  status: ({ slides }) => `Slides left: ${slides}`,
  effects: {
    slide: { notes: tune("triangle", 0.015, 311) },
    merge: { notes: tune("sine", 0.03, 1568, 2093) },
    deposit: { notes: tune("square", 0.05, 988, 1319, 1976), sparks: "#ffd23f" },
  },
} satisfies View<CoinMerge>;
