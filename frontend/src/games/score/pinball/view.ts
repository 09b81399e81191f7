import { clamp, distance, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Pinball, RECOVERY, SWING } from "./rules";
import { BALL, GONG, GONGS, LANTERNS, MIDDLE, PIVOT, SLOPE } from "./table";

const GOLD = "#f5c04a";

function cabinet(pen: Pen, tick: number): void {
  pen.backdrop("#2a0c18");
  pen.box(8, 54, 344, 520, GOLD, 26);
  pen.box(13, 59, 334, 520, pen.fade(60, 540, "#8f1a2c", "#3f1030"), 22);
  for (const bulb of range(13)) {
    pen.disc(24 + bulb * 26, 28, 6, (bulb + Math.floor(tick / 6)) % 3 ? "#7a4a26" : "#ffe9a0");
  }
  pen.at({ x: MIDDLE, y: 290, opacity: 0.6 }, () => {
    const body = "M0-10C110-20 110 70 30 62S-70 20-84 60S-20 120 10 112";
    pen.curve(body, "#1f9e8a", 26);
    pen.curve(body, "#8be0b8", 5);
    pen.curve("M-12-30l-14-30l-10-4M12-30l14-30l10-4M-14 18q-30-10-40 8M14 18q30-10 40 8", GOLD, 4);
    pen.shape("M-32-26Q0-46 32-26L20 22Q0 38-20 22z", "#27b89f");
    pen.shape(
      "M-24-16l18 8l-14 5zM24-16l-18 8l14 5zM-12 26l4 10l4-8zM12 26l-4 10l-4-8z",
      "#fff6d6",
    );
    for (const side of [-7, 7]) pen.disc(side, 16, 3, "#2a0c18");
  });
}

function lantern(pen: Pen, isLit: boolean): void {
  if (isLit) pen.glow(0, 0, 48, "#ffd36b");
  pen.line([0, -24, 0, 28], GOLD, 3);
  pen.oval(0, 0, 20, 17, isLit ? "#ffe27a" : "#43204a");
  pen.curve("M0-17q-18 17 0 34q18-17 0-34", isLit ? "#f07a2e" : "#a877ad", 2);
  for (const y of [-20, 15]) pen.box(-9, y, 18, 5, GOLD, 2);
}

function flipper(pen: Pen, since: number): void {
  const lift = clamp(1 - (since - SWING) / 6, 0, 1);
  pen.polygon([-PIVOT.out, PIVOT.y, -172, PIVOT.y - 92 * SLOPE, -172, 540, -56, 540], "#2a0c18");
  pen.line([-PIVOT.out, PIVOT.y, -170, PIVOT.y - 90 * SLOPE], GOLD, 10);
  pen.at({ x: -PIVOT.out, y: PIVOT.y, turn: Math.atan(SLOPE) - lift * 0.9 }, () => {
    pen.shape(
      "M0-9L62-6a4 4 0 0 1 0 9L0 9a9 9 0 0 1 0-18z",
      since < RECOVERY ? "#c9808a" : "#fff6e6",
    );
    pen.disc(0, 0, 4, "#d8283f");
  });
}

export default {
  draw(pen, { tick, lit, flippers, ball }) {
    cabinet(pen, tick);
    for (const [index, spot] of LANTERNS.entries()) {
      pen.at({ ...spot, turn: Math.sin(tick / 12 + index) * 0.1 }, () => lantern(pen, lit[index]));
    }
    for (const gong of GONGS) {
      pen.disc(gong.x, gong.y, GONG + (distance(gong, ball) < 38 ? 3 : 0), GOLD);
      pen.ring(gong.x, gong.y, 12, "#b9791f", 2);
      pen.disc(gong.x, gong.y, 5, "#fff0b8");
    }
    for (const [side, since] of flippers.entries()) {
      pen.at({ x: MIDDLE, mirror: side === 1 }, () => flipper(pen, since));
    }
    pen.line([ball.x, ball.y, ball.x - ball.across * 2, ball.y - ball.down * 2], "#ffffff33", 12);
    pen.disc(ball.x, ball.y, BALL, "#d5e2f2");
    pen.disc(ball.x - 3, ball.y - 3, 3.5, "#fff");
  },
  status: ({ balls }) => `Balls: ${balls}`,
  effects: {
    flip: { notes: tune("square", 0.015, 140, 90) },
    jam: { notes: tune("square", 0.03, 70) },
    gong: { notes: tune("triangle", 0.12, 185), sparks: GOLD },
    light: { notes: tune("sine", 0.05, 740, 932, 1109), sparks: "#ffe27a" },
    jackpot: {
      notes: tune("square", 0.07, 370, 415, 554, 622, 740),
      sparks: "#27b89f",
      shake: true,
    },
    drain: { notes: tune("triangle", 0.1, 277, 233, 139) },
  },
} satisfies View<Pinball>;
