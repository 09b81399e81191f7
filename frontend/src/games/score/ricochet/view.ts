import { caption } from "../../art/props";
import { type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { pathOf, type Ricochet, ROOF, ROOMS, SLING, type Spot, WALL } from "./rules";

const LACQUER = "#c7362e";
const GOLD = "#ffcb47";

function hall(pen: Pen, tick: number): void {
  pen.backdrop("#123f3c", "#2a6f5f");
  for (const bar of range(12)) {
    pen.line([bar * 32 + 4, 0, bar * 32 + 4, 455], "#ffffff12", 3);
    pen.line([0, bar * 40, 360, bar * 40], "#ffffff12", 3);
  }
  pen.disc(180, 220, 118, "#8a5632");
  pen.disc(180, 220, 110, "#252a55");
  pen.glow(215, 180, 70, "#dfe6ff");
  pen.disc(215, 180, 20, "#eef1ff");
  pen.shape("M84 274l46-62l40 44l30-26l72 52A110 110 0 0 1 84 274", "#1b1d40");
  pen.box(0, 455, 360, 85, pen.fade(455, 540, "#6b4030", "#3d2420"));
  for (const x of [0, 360 - WALL + 5]) {
    pen.box(x, 0, WALL - 5, 540, LACQUER);
    for (const y of [120, 280, 440]) pen.box(x, y, WALL - 5, 8, GOLD);
  }
  pen.box(0, 0, 360, ROOF - 5, "#7a2420");
  for (const tile of range(15)) pen.disc(tile * 24 + 12, ROOF - 17, 11, "#b5453a");
  for (const x of [52, 308]) {
    pen.glow(x, 486, 40 + Math.sin(tick / 5 + x) * 4, "#ffb347");
    pen.oval(x, 486, 13, 16, "#ff8a4d");
    pen.curve(`M${x - 6} 470h12M${x - 6} 502h12`, "#3d2420", 4);
  }
}

function bell(pen: Pen, { x, y }: Point, tick: number): void {
  pen.glow(x, y, 34, GOLD);
  pen.at({ x, y, turn: Math.sin(tick / 9 + x) * 0.18 }, () => {
    pen.ring(0, -17, 4, GOLD, 2);
    pen.disc(0, 14, 4, "#a8701c");
    pen.shape("M-17 12Q-11 6-11-4Q-10-15 0-15T11-4Q11 6 17 12z", GOLD);
    pen.curve("M-11 5H11", "#a8701c", 2);
  });
}

function dots(pen: Pen, path: Spot[], opacity: number): void {
  pen.at({ opacity }, () => {
    for (const { x, y, bounces } of path.filter((_, index) => index % 3 === 0)) {
      pen.disc(x, y, 2.5, bounces > 0 ? GOLD : "#fff");
    }
  });
}

export default {
  draw(pen, { tick, beams, bells, aim, path, flown, score, room }) {
    hall(pen, tick);
    for (const { x, y, width, height } of beams) {
      pen.box(x + 3, y + 3, width - 6, height - 6, LACQUER, 3);
      for (const end of [x + 3, x + width - 11]) pen.box(end, y + 2, 8, height - 4, GOLD, 2);
    }
    dots(pen, path.slice(0, flown ?? path.length), flown === null ? 0.22 : 0.6);
    if (aim) {
      // The guide shows the first bounce and less beyond it in each room.
      const guide = pathOf(beams, aim, 110);
      dots(pen, guide.slice(0, guide.findIndex(({ bounces }) => bounces > 0) + 36 - room * 4), 1);
    }
    for (const each of bells) bell(pen, each, tick);
    pen.curve("M180 536V508L158 478M180 508L202 478", "#d9a066", 8);
    pen.line([158, 478, 180, aim ? 496 : 484, 202, 478], "#ffe9c9", 2);
    const ball = flown === null ? SLING : path[flown];
    pen.glow(ball.x, ball.y, 22, "#8fe3ff");
    pen.disc(ball.x, ball.y, 7, "#e6faff");
    if (score === 0) caption(pen, "Aim at a wall to bounce", 430);
  },
  status: ({ room, tries }) => `Room ${Math.min(room + 1, ROOMS)} of ${ROOMS} · Balls: ${tries}`,
  effects: {
    twang: { notes: tune("triangle", 0.03, 165, 330) },
    knock: { notes: tune("square", 0.015, 277) },
    chime1: { notes: tune("sine", 0.3, 587), sparks: GOLD },
    chime2: { notes: tune("sine", 0.3, 784), sparks: GOLD },
    chime3: { notes: tune("sine", 0.16, 880, 1175), sparks: GOLD, shake: true },
  },
} satisfies View<Ricochet>;
