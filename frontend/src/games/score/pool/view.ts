import { caption, dottedLine, slingBand } from "../../art/sportsGround";
import { distance, length, type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import type { Pool } from "./rules";
import { type Ball, CLOTH, POCKETS, RADIUS } from "./table";

const COLOURS = ["#fffdf2", "#ffc61f", "#ff8fc7", "#ee3f3f", "#9b4fe0", "#ff8324"];
/** The cushion, the cloth and its sheen, for each rack in turn. */
const CLOTHS = [
  ["#0f5a8c", "#177fbd", "#56b9ee"],
  ["#11653d", "#1c8f57", "#63d69a"],
  ["#4d5568", "#6d7890", "#b4bfd6"],
  ["#0c6468", "#14908f", "#62dcd2"],
];

function table(pen: Pen, { rack, open, tick }: Pool): void {
  const [cushion, cloth, sheen] = CLOTHS[rack % CLOTHS.length];
  pen.backdrop("#2c1736", "#170f24");
  pen.box(18, 24, 324, 492, pen.fade(24, 516, "#96562e", "#69371d"), 28);
  pen.box(37, 43, 286, 454, cushion, 10);
  pen.box(44, 50, 272, 440, cloth, 6);
  pen.glow(180, 270, 136, sheen);
  pen.curve("M44 400H316M135 400a45 45 0 0 0 90 0", "#fff3", 1.5);
  for (const mark of range(6)) {
    for (const x of [27, 333]) pen.disc(x, 110 + mark * 53 + (mark > 2 ? 55 : 0), 2.5, "#ffeccc");
  }
  for (const [pocket, { x, y }] of POCKETS.entries()) {
    const edge = x + Math.sign(x - 180) * 4;
    const isGold = pocket === open[0];
    if (isGold) pen.glow(edge, y, 52 + Math.sin(tick / 6) * 5, "#ffd23f");
    pen.disc(edge, y, 24, isGold ? "#ffd23f" : "#3b1d12");
    pen.disc(edge, y, 20, open.includes(pocket) ? "#0b0a14" : "#d9a869");
    if (isGold) pen.text("×2", edge, y + 1, "#ffd23f");
    if (!open.includes(pocket))
      pen.at({ x: edge, y }, () => pen.curve("M-8-8l16 16M8-8l-16 16", "#8a5632", 4));
  }
}

function guide(pen: Pen, [white, ...colours]: Ball[], aim: Point, rack: number): void {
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
  const shown = Math.max(1.5, 4.5 - rack);
  if (struck)
    dottedLine(pen, struck, (struck.x - spot.x) * shown, (struck.y - spot.y) * shown, "#ffe680");
  pen.at({ x: white.x, y: white.y, turn: Math.atan2(aim.y, aim.x) }, () => {
    const tip = -16 - power * 36;
    pen.line([tip, 0, tip - 130, 0], "#f2d7a2", 5);
    pen.line([tip - 130, 0, tip - 230, 0], "#3b1d12", 8);
  });
}

export default {
  draw(pen, state) {
    table(pen, state);
    for (const { x, y, number } of state.balls) {
      pen.disc(x + 2, y + 3, RADIUS, "#0004");
      pen.disc(x, y, RADIUS, COLOURS[number] ?? "#14151f");
      pen.disc(x - 6, y - 7, 1.8, "#fff9");
      if (number === 0) continue;
      pen.disc(x, y, 6, "#fff");
      pen.text(`${number}`, x, y + 1, "#22263a", { size: 10 });
    }
    if (state.aim) guide(pen, state.balls, state.aim, state.rack);
    slingBand(pen, state);
    if (state.tick < 150 && !state.aim) caption(pen, "Drag back from anywhere to aim", 522);
  },
  status: ({ rack, misses }) => `Rack ${rack + 1} · Misses left: ${misses}`,
  effects: {
    strike: { notes: tune("triangle", 0.015, 620) },
    click: { notes: tune("square", 0.008, 1480) },
    pot: { notes: tune("sine", 0.05, 196, 147, 587), sparks: "#ffe680" },
    foul: { notes: tune("sawtooth", 0.09, 139, 104), shake: true },
    clear: { notes: tune("sine", 0.08, 587, 740, 880, 1175), sparks: "#fff" },
  },
} satisfies View<Pool>;
