import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { CHIMNEY, type Roof, type RooftopCat } from "./rules";

const WALLS = ["#47356b", "#5c3a66", "#364173"];

function dusk(pen: Pen, travelled: number): void {
  pen.backdrop("#2b2160", "#a8508c", "#ffab76", "#ffab76");
  pen.glow(270, 110, 100, "#fff1cf");
  pen.disc(270, 110, 38, "#fff1cf");
  pen.disc(258, 100, 7, "#f0dab0");
  pen.disc(282, 124, 10, "#f0dab0");
  for (const tower of range(9)) {
    const x = 420 - ((tower * 56 + travelled * 0.2) % 504);
    const top = 250 + ((tower * 37) % 80);
    pen.polygon(
      [x, 540, x, top, x + 25, top - (tower % 3) * 18, x + 50, top, x + 50, 540],
      "#7c467f88",
    );
  }
}

function house(pen: Pen, { x, y, end, chimney, flies }: Roof, tick: number): void {
  pen.box(x + 5, y, end - x - 10, 240, WALLS[Math.floor(end) % WALLS.length]);
  pen.box(x, y, end - x, 20, "#d9604c", 5);
  for (let tile = x + 9; tile < end - 6; tile += 18) pen.disc(tile, y + 19, 8, "#b8463f");
  pen.line([x + 2, y + 1, end - 2, y + 1], "#ffc9a0", 3);
  for (const pane of range(Math.floor((end - x - 20) / 46) * 3)) {
    const [left, top] = [x + 24 + Math.floor(pane / 3) * 46, y + 48 + (pane % 3) * 58];
    pen.box(left, top, 22, 32, (pane * pane) % 5 < 2 ? "#ffd98a" : "#261d45", 7);
  }
  if (chimney !== null) {
    pen.box(chimney - 11, y - CHIMNEY, 22, CHIMNEY, "#3a2140");
    pen.box(chimney - 14, y - CHIMNEY - 2, 28, 8, "#ffe3c4", 2);
    pen.disc(chimney + 3, y - 42 - (tick % 30), 5 + (tick % 30) / 5, "#ffffff44");
  }
  for (const fly of flies) {
    pen.glow(fly.x, fly.y, 22, "#eaff70");
    pen.oval(fly.x, fly.y - 4, 9, 2 + (tick % 3), "#ffffffcc");
    pen.disc(fly.x, fly.y, 5, "#f4ff8a");
  }
}

function blackCat(pen: Pen, stride: number): void {
  const fur = "#17122b";
  pen.line([-18 - stride, -2, -10, -15, -6 + stride, -2], fur, 5);
  pen.line([4 - stride, -2, 9, -15, 16 + stride, -2], fur, 5);
  pen.curve("M-15-19q-16-2-12-14t-6-12", fur, 5);
  pen.oval(0, -17, 18, 9, fur);
  pen.shape("M8-28l1-15l8 8l8-8l3 15q0 11-10 11t-10-11z", fur);
  pen.line([9, -22, 15, -16], "#ff5468", 4);
  for (const x of [16, 23]) pen.oval(x, -28, 2, 3, "#eaff70");
}

export default {
  draw(pen, { cat, roofs, tick, wait }) {
    dusk(pen, cat.x);
    pen.at({ x: 70 - cat.x }, () => {
      for (const roof of roofs) if (roof.x < cat.x + 400) house(pen, roof, tick);
    });
    const stride = cat.aloft > 0 ? 9 : Math.sin(cat.x / 9) * 7;
    const opacity = wait > 0 && tick % 10 < 4 ? 0.5 : 1;
    pen.at({ x: 70, y: cat.y, turn: cat.fall * 0.04, opacity }, () => blackCat(pen, stride));
  },
  status: ({ lives, glow }) => `Lives: ${lives} · Fireflies ×${Math.max(1, Math.ceil(glow / 3))}`,
  effects: {
    jump: { notes: tune("sine", 0.03, 349, 523) },
    land: { notes: tune("triangle", 0.03, 196) },
    firefly: { notes: tune("sine", 0.04, 1397, 1865), sparks: "#eaff70" },
    yowl: { notes: tune("sawtooth", 0.07, 622, 831, 466), shake: true },
  },
} satisfies View<RooftopCat>;
