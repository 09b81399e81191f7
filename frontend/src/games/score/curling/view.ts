import { athlete } from "../../art/athlete";
import { caption, dottedLine, slingBand } from "../../art/sportsGround";
import { type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { isMoving } from "../../physics/discs";
import { type Curling, ENDS, HACK, HOUSE, RADIUS, RINGS, STONES } from "./rules";

const SWEEPER = { skin: "#f0c29b", shirt: "#f2a81d", shorts: "#33374a", hair: "#c2452d" };
const RING_COLOURS = ["#ee4f5f", "#f4fdff", "#3b8fe0"];

function loch(pen: Pen, { curl, tick }: Curling): void {
  pen.backdrop("#1d2b5c", "#33508f");
  pen.box(26, 14, 308, 560, "#fff", 44);
  pen.box(34, 22, 292, 560, pen.fade(0, 540, "#a5e3ee", "#dff8fb"), 38);
  pen.curve("M60 330l60-40M80 340l30-20M230 420l60-44M250 270l44-30", "#fff9", 3);
  for (const lamp of range(12)) {
    const [x, y] = [lamp % 2 ? 346 : 14, 50 + Math.floor(lamp / 2) * 90];
    pen.glow(x, y, 34, "#ffc95c");
    pen.box(x - 5, y - 7, 10, 14, "#ffe9a8", 4);
  }
  for (const [index, { radius }] of [...RINGS.entries()].reverse()) {
    pen.disc(HOUSE.x, HOUSE.y, radius, RING_COLOURS[index]);
  }
  pen.curve("M180 22V540M34 130H326M34 420H326", "#1d2b5c22", 2);
  if (curl === 0) return;
  pen.at({ x: 180 + ((tick * curl) % 16), y: 310, mirror: curl < 0 }, () => {
    pen.curve("M-34-12l12 12l-12 12M-12-12l12 12l-12 12M10-12l12 12l-12 12", "#3b8fe077", 5);
  });
}

function stone(pen: Pen, { x, y }: Point, color: string): void {
  pen.at({ x, y, turn: y / 60 }, () => {
    pen.disc(0, 0, RADIUS + 1, "#4c5368");
    pen.disc(0, 0, RADIUS - 1, "#9aa1b5");
    pen.disc(0, 0, 9, color);
    pen.line([0, -5, 0, 6], "#22263a", 4);
  });
}

export default {
  draw(pen, state) {
    const { aim, stones, sweeping } = state;
    loch(pen, state);
    for (const each of stones) stone(pen, each, each.isOurs ? "#ffd23f" : "#b03fd0");
    const last = stones.at(-1);
    const sliding = last && isMoving(last) ? last : null;
    if (!sliding && state.thrown < STONES) stone(pen, HACK, "#ffd23f");
    const { x, y } = sliding ?? HACK;
    pen.at({ x: x - 46, y: y - 8, scale: 0.66 }, () => {
      const brush = 66 + (sweeping ? Math.sin(state.tick * 1.5) * 16 : -24);
      athlete(pen, SWEEPER, { facing: 1, crouch: 8, hands: [8, -50, 26, -42] });
      pen.line([0, -54, brush, -24], "#8a5632", 4);
      pen.box(brush - 12, -28, 26, 11, "#ee4f5f", 4);
    });
    if (aim) dottedLine(pen, HACK, aim.x * 300, aim.y * 300, "#1d2b5c");
    slingBand(pen, state);
    if (state.end === 0)
      caption(pen, sliding ? "Too slow? Hold to sweep" : "Drag back from anywhere", 516);
    if (state.end === 1) caption(pen, "Purple stones in the rings cost 5", 516);
  },
  status: ({ end, thrown }) => `End ${Math.min(end + 1, ENDS)}/${ENDS} · Stones ${STONES - thrown}`,
  effects: {
    send: { notes: tune("sine", 0.14, 117, 110, 104) },
    knock: { notes: tune("triangle", 0.03, 208, 156), sparks: "#fff" },
    ours: { notes: tune("sine", 0.09, 740, 1109), sparks: "#ffd23f" },
    theirs: { notes: tune("triangle", 0.1, 185) },
  },
} satisfies View<Curling>;
