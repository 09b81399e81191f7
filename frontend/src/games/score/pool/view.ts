import { caption, dottedLine, slingBand } from "../../art/sportsGround";
import { distance, length, type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Ball, CLOTH, POCKETS, type Pool, RADIUS } from "./rules";

const COLOURS = ["#fffdf2", "#ffc61f", "#22263a", "#ee3f3f", "#9b4fe0", "#ff8324", "#2fc46b"];

function table(pen: Pen): void {
  pen.backdrop("#2c1736", "#170f24");
  pen.box(18, 24, 324, 492, pen.fade(24, 516, "#96562e", "#69371d"), 28);
  pen.box(37, 43, 286, 454, "#0f5a8c", 10);
  pen.box(44, 50, 272, 440, "#177fbd", 6);
  pen.glow(180, 270, 136, "#56b9ee");
  pen.curve("M44 400H316M135 400a45 45 0 0 0 90 0", "#fff3", 1.5);
  for (const mark of range(6)) {
    for (const x of [27, 333]) pen.disc(x, 110 + mark * 53 + (mark > 2 ? 55 : 0), 2.5, "#ffeccc");
  }
  for (const { x, y } of POCKETS) {
    const edge = x + Math.sign(x - 180) * 4;
    pen.disc(edge, y, 23, "#d9b05c");
    pen.disc(edge, y, 20, "#0b0a14");
  }
}

function guide(pen: Pen, [white, ...colours]: Ball[], aim: Point): void {
  const power = length(aim.x, aim.y);
  const spot = { x: white.x, y: white.y };
  let struck: Ball | undefined;
  while (
    !struck &&
    Math.abs(spot.x - 180) < CLOTH.right - 176 &&
    Math.abs(spot.y - 270) < CLOTH.bottom - 266
  ) {
    spot.x += aim.x / power;
    spot.y += aim.y / power;
    struck = colours.find((ball) => distance(ball, spot) < 2 * RADIUS - 1);
  }
  dottedLine(pen, white, spot.x - white.x, spot.y - white.y, "#fff9");
  pen.ring(spot.x, spot.y, RADIUS, "#fff", 1.5);
  if (struck) dottedLine(pen, struck, (struck.x - spot.x) * 3, (struck.y - spot.y) * 3, "#ffe680");
  pen.at({ x: white.x, y: white.y, turn: Math.atan2(aim.y, aim.x) }, () => {
    const tip = -16 - power * 36;
    pen.line([tip, 0, tip - 130, 0], "#f2d7a2", 5);
    pen.line([tip - 130, 0, tip - 230, 0], "#3b1d12", 8);
  });
}

export default {
  draw(pen, state) {
    table(pen);
    for (const { x, y, number } of state.balls) {
      pen.disc(x + 2, y + 3, RADIUS, "#0004");
      pen.disc(x, y, RADIUS, COLOURS[number]);
      pen.disc(x - 5, y - 6, 2.5, "#fff9");
      if (number === 0) continue;
      pen.disc(x, y, 6, "#fff");
      pen.text(`${number}`, x, y + 1, "#22263a", { size: 10 });
    }
    if (state.aim) guide(pen, state.balls, state.aim);
    slingBand(pen, state);
    if (state.tick < 150 && !state.aim) caption(pen, "Drag back from anywhere to aim", 522);
  },
  status: ({ shots }) => `Shots left: ${shots}`,
  effects: {
    strike: { notes: tune("triangle", 0.015, 620) },
    click: { notes: tune("square", 0.008, 1480) },
    pot: { notes: tune("sine", 0.05, 196, 147, 587), sparks: "#ffe680" },
    foul: { notes: tune("sawtooth", 0.09, 139, 104), shake: true },
    clear: { notes: tune("sine", 0.08, 587, 740, 880, 1175), sparks: "#fff" },
  },
} satisfies View<Pool>;
