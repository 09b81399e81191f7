import { caption, dottedLine, slingBand } from "../../art/sportsGround";
import { type Box, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { GREEN, gatesAt, parOf, TEE } from "./holes";
import { CUP_RADIUS, type MiniGolf } from "./rules";

function garden(pen: Pen): void {
  pen.backdrop("#246b45");
  for (const bush of range(28)) {
    const [x, y] = [bush % 2 ? 354 : 6, bush * 20];
    pen.disc(x, y, 24, bush % 3 ? "#2f8452" : "#3c9a5c");
    pen.disc(x + (bush % 5) * 3 - 6, y - 12, 4, ["#ff8fb8", "#fff", "#ffd23f"][bush % 3]);
  }
  const { x, y, width, height } = GREEN;
  pen.box(x - 14, y - 14, width + 28, height + 28, "#f3d9b1", 18);
  pen.box(x - 5, y - 5, width + 10, height + 10, "#7fd45f", 8);
  for (const band of range(6)) pen.box(x - 5, y + band * 80, width + 10, 40, "#ffffff18");
  pen.box(TEE.x - 24, TEE.y - 16, 48, 32, "#4ba848", 8);
}

function pond(pen: Pen, { x, y, width, height }: Box, tick: number): void {
  pen.box(x - 4, y - 4, width + 8, height + 8, "#c9f1ff", 16);
  pen.box(x, y, width, height, "#35a6e8", 13);
  pen.at({ x: x + width / 2 + Math.sin(tick / 40) * 24, y: y + height / 2 + 3 }, () => {
    pen.oval(0, 3, 18, 7, "#fff5");
    pen.shape("M-12-5q10 4 20-1q4 12-8 12q-12 0-12-11z", "#ffe14d");
    pen.disc(7, -8, 5, "#ffe14d");
    pen.shape("M11-10l6 2l-6 3z", "#ff7a2f");
  });
}

function hedge(pen: Pen, { x, y, width, height }: Box): void {
  pen.box(x - 3, y + 3, width + 8, height + 6, "#0003", 8);
  pen.box(x - 4, y - 4, width + 8, height + 8, "#1f7a45", 8);
  for (const leaf of range(Math.floor((width * height) / 90))) {
    const color = leaf % 7 ? "#39a05c" : "#ff8fb8";
    pen.disc(
      x + 3 + ((leaf * 0.618) % 1) * (width - 6),
      y + 3 + ((leaf * 0.4142) % 1) * (height - 6),
      4,
      color,
    );
  }
}

function caterpillar(pen: Pen, { x, y, width, height }: Box, tick: number): void {
  const middle = y + height / 2;
  pen.box(x - 2, y + 4, width + 6, height + 2, "#0003", 10);
  for (const part of range(5)) {
    const along = x + 7 + (part * (width - 14)) / 4;
    pen.disc(along, middle + Math.sin(tick / 3 + part) * 1.5, 11, part % 2 ? "#ffb52e" : "#ee4460");
  }
  pen.at({ x: x + width - 7, y: middle }, () => {
    pen.curve("M-3-9l-3-8M4-9l3-8", "#22263a", 2);
    pen.curve("M-3-2h.1M4-2h.1", "#fff", 6);
    pen.curve("M-3-2h.1M4-2h.1", "#22263a", 3);
  });
}

export default {
  draw(pen, state) {
    const { ball, aim, tick } = state;
    const hole = state.course[state.hole];
    const { cup } = hole;
    garden(pen);
    for (const { x, y, width, height } of hole.sand) {
      pen.box(x, y, width, height, "#f7e3a3", 26);
      for (const rake of [-14, 0, 14]) {
        pen.at({ x: x + width / 2, y: y + height / 2 + rake }, () =>
          pen.curve("M-22 0q11-7 22 0t22 0", "#dcc078"),
        );
      }
    }
    for (const water of hole.ponds) pond(pen, water, tick);
    for (const row of hole.hedges) hedge(pen, row);
    pen.disc(cup.x, cup.y, CUP_RADIUS + 2, "#e9ffe0");
    pen.disc(cup.x, cup.y, CUP_RADIUS, "#1b2a22");
    const shown = 300 - state.hole * 30;
    if (aim) dottedLine(pen, ball, aim.x * shown, aim.y * shown, "#fff");
    pen.disc(ball.x + 2, ball.y + 2, 7, "#0003");
    pen.disc(ball.x, ball.y, state.walking > 0 ? state.walking / 4 : 7, "#fff");
    for (const gate of gatesAt(hole, tick)) caterpillar(pen, gate, tick);
    pen.at(cup, () => {
      pen.line([0, 0, 0, -52], "#fff", 3);
      pen.polygon([1, -53, 30, -43 + Math.sin(tick / 5) * 3, 1, -33], "#ee4460");
    });
    slingBand(pen, state);
    const tally = `Par ${parOf(hole)} · Strokes ${state.strokes}`;
    caption(pen, state.hole + state.strokes === 0 ? "Drag back from anywhere to putt" : tally, 521);
  },
  status: ({ hole, course }) => `Hole ${hole + 1} of ${course.length}`,
  effects: {
    putt: { notes: tune("sine", 0.02, 880) },
    bump: { notes: tune("triangle", 0.02, 247) },
    splash: { notes: tune("sine", 0.04, 523, 349, 233), sparks: "#35a6e8" },
    holed: { notes: tune("sine", 0.06, 698, 587, 698, 1047), sparks: "#ff8fb8" },
  },
} satisfies View<MiniGolf>;
