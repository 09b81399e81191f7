import { bubbles } from "../../art/water";
import { clamp, distance, mix, range, TURN } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { FLARE_SPEED, FLARES, type Flare, GROUND, radiusOf, type SkyShield, TOWER } from "./rules";

const WALLS = ["#f2b880", "#9fd0e8", "#f29bb0"];

function night(pen: Pen, tick: number): void {
  pen.backdrop("#090d2e", "#1d2a66", "#4d5fa8");
  for (const star of range(36)) {
    pen.disc(
      (star * 97) % 360,
      (star * star * 31) % 400,
      1.1 + Math.sin(tick / 9 + star) * 0.5,
      "#dfe6ff",
    );
  }
  pen.shape(
    "M0 190Q90 110 190 170T360 110V210Q280 280 180 230T0 270z",
    pen.fade(110, 280, "#4dffc400", "#4dffc426", "#4dffc400"),
  );
  pen.shape("M0 470l60-60l50 40l70-70l80 74l46-44l54 50v80H0z", "#27336e");
  pen.shape("M0 496Q180 478 360 496V540H0z", "#dfe9fa");
}

function home(pen: Pen, index: number, standing: boolean, tick: number): void {
  if (!standing) {
    pen.shape("M-19 12V-4l8 6l6-10l9 12l7-6l8 4V12z", "#3a3552");
    bubbles(pen, 0, -6, 36, tick);
    return;
  }
  pen.box(-17, -14, 34, 26, WALLS[index % 3]);
  pen.shape("M-22-12L0-33L22-12z", "#fff");
  pen.box(-11, -7, 9, 9, "#ffd23f", 2);
  pen.box(4, -4, 8, 16, "#6b4030", 2);
}

function tower(pen: Pen, charge: number): void {
  pen.at(TOWER, () => {
    pen.line([0, 10, 0, -8], "#aab6dd", 9);
    pen.shape("M-22 26a22 22 0 0 1 44 0l4 28h-52z", "#6f7fc0");
    pen.box(-46, 58, 92, 24, "#1d2a66", 12);
    for (const flare of range(FLARES)) {
      pen.disc(
        flare * 21 - 31.5,
        70,
        8 * clamp(charge - flare, 0, 1),
        charge >= flare + 1 ? "#6fe9ff" : "#5a6aa8",
      );
    }
  });
}

function flareOrBurst(pen: Pen, flare: Flare): void {
  const { x, y, age, chain } = flare;
  if (age < 0) {
    const left = Math.min(1, (-age * FLARE_SPEED) / distance(TOWER, flare));
    const tip = [mix(x, TOWER.x, left), mix(y, TOWER.y, left)];
    pen.line([TOWER.x, TOWER.y, ...tip], "#6fe9ff55", 3);
    pen.disc(tip[0], tip[1], 4, "#fff");
    pen.ring(x, y, 6, "#6fe9ff");
    return;
  }
  const [radius, color] = [radiusOf(flare), chain > 0 ? "#ffb347" : "#6fe9ff"];
  pen.glow(x, y, radius * 1.5 + 1, color);
  for (const ray of range(12)) {
    pen.at({ x, y, turn: (ray * TURN) / 12 + age / 40 }, () =>
      pen.line([radius * 0.6, 0, radius, 0], color, 3),
    );
  }
}

export default {
  draw(pen, { tick, homes, charge, meteors, flares }) {
    night(pen, tick);
    for (const [index, { x, standing }] of homes.entries())
      pen.at({ x, y: GROUND }, () => home(pen, index, standing, tick));
    tower(pen, charge);
    for (const flare of flares) flareOrBurst(pen, flare);
    for (const { x, y, dx, dy } of meteors) {
      pen.at({ x, y, turn: Math.atan2(-dx, dy) }, () => {
        pen.shape(
          "M-10 0L0-70L10 0a10 10 0 0 1-20 0",
          pen.fade(-70, 10, "#ff4f3000", "#ff7a30", "#ffe27a"),
        );
        pen.shape("M-7-2l4-5l7 1l3 6l-4 7h-7z", "#5c3030");
      });
    }
  },
  status: ({ homes }) =>
    `Homes: ${homes.filter(({ standing }) => standing).length} of ${homes.length}`,
  effects: {
    launch: { notes: tune("sine", 0.03, 500, 750, 1100) },
    empty: { notes: tune("square", 0.02, 140) },
    burst: { notes: tune("triangle", 0.04, 220, 110), sparks: "#6fe9ff" },
    chain: { notes: tune("triangle", 0.04, 440, 660, 990), sparks: "#ffb347" },
    thud: { notes: tune("sine", 0.08, 70), sparks: "#dfe9fa" },
    ruin: { notes: tune("sawtooth", 0.08, 110, 82, 55), sparks: "#ff7a30", shake: true },
  },
} satisfies View<SkyShield>;
