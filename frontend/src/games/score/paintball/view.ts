import { caption } from "../../art/props";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { seconds } from "../../engine/rules";
import { tune, type View } from "../../engine/view";
import { BUNKERS, HOPPER, LIVES, PAINT_FLIGHT, type Paintball, type Rival } from "./rules";

const OURS = "#22d3ff";
const THEIRS = "#ff3fa4";
const SPLAT = "M0-9q5-9 7 0q10-3 5 5q9 6-2 8q2 11-7 4q-7 9-8-1q-12 1-5-7q-7-8 3-7q1-8 7-2";

function field(pen: Pen): void {
  pen.backdrop("#d7ecc4", "#7fb35a", "#5c8f45");
  for (const tree of range(9)) {
    pen.at({ x: tree * 46 - 4, y: 138 + (tree % 2) * 10 }, () => {
      pen.line([0, 0, 0, -90], "#6b4a32", 10);
      pen.oval(0, -100, 38, 56, ["#e08a35", "#c9602f", "#e8b540"][tree % 3]);
    });
  }
  for (const leaf of range(24)) pen.oval((leaf * 131) % 360, 170 + leaf * 11, 4, 2, "#e8b54099");
}

function rival(pen: Pen, { age, fires }: Rival): void {
  const isAiming = age < fires && fires - age < seconds(0.6);
  pen.at({ y: 34 * Math.max(0, 1 - age / 6) }, () => {
    if (isAiming) pen.glow(0, 0, 50, THEIRS);
    pen.box(-18, 6, 36, 26, "#3a3f5c", 10);
    pen.disc(0, -7, 16, THEIRS);
    pen.box(-13, -13, 26, 11, "#1d2033", 5);
    pen.curve("M-8-9h6", "#bff3ff", 2);
    pen.disc(12, 12, 7, "#1d2033");
    pen.disc(12, 12, 3, isAiming ? "#fff" : "#5c6378");
  });
}

function bunker(pen: Pen, index: number): void {
  const [light, dark] = index % 2 ? ["#f0cd6a", "#c49a38"] : ["#5a7fd6", "#3a56a0"];
  pen.oval(0, 64, 42, 7, "#00000030");
  pen.box(-35, 20, 70, 46, pen.fade(20, 66, light, dark), index % 2 ? 8 : 22);
  pen.curve("M-15 22v42M15 22v42", dark, 3);
}

function cover(pen: Pen, { standing, sight, balls }: Paintball): void {
  if (standing > 0) {
    pen.at({ x: 180, y: 520, turn: Math.atan2(sight.x - 180, 520 - sight.y) }, () => {
      pen.line([0, 0, 0, -120], "#1d2033", 13);
      pen.line([0, 0, 0, -66], "#3a3f5c", 28);
      pen.oval(0, -72, 17, 22, OURS);
    });
  }
  pen.at({ y: 405 + Math.min(standing, 4) * 20 }, () => {
    for (const plank of range(8)) {
      pen.at({ x: plank * 45, y: (plank % 3) * 5 }, () =>
        pen.shape("M0 10L22 0L45 10V140H0z", plank % 2 ? "#a8743f" : "#96632f"),
      );
    }
    for (const x of [40, 300])
      pen.at({ x, y: 30 + x / 8, scale: 1.6 }, () => pen.shape(SPLAT, THEIRS));
  });
  pen.box(88, 10, 184, 28, "#1d2033bb", 14);
  for (const ball of range(HOPPER))
    pen.disc(106 + ball * 21, 24, 8, ball < balls ? OURS : "#ffffff22");
}

export default {
  draw(pen, state) {
    const { sight, standing, incoming, tick, wiping } = state;
    field(pen);
    for (const mark of state.marks)
      pen.at({ ...mark, turn: mark.x, opacity: 0.6 }, () => pen.shape(SPLAT, OURS));
    for (const [index, spot] of BUNKERS.entries()) {
      const hider = state.rivals.find((each) => each.bunker === index);
      pen.at(spot, () => {
        if (hider) rival(pen, hider);
        bunker(pen, index);
      });
    }
    for (const paint of incoming) {
      const [from, share] = [BUNKERS[paint.bunker], paint.age / PAINT_FLIGHT];
      pen.disc(
        mix(from.x, 180, share),
        mix(from.y, 410, share * share),
        6 + share * share * 38,
        THEIRS,
      );
    }
    cover(pen, state);
    if (standing > 0)
      pen.at(sight, () =>
        pen.curve("M-20 0h12M8 0h12M0-20v12M0 8v12M0-14a14 14 0 1 0 .1 0", "#fff", 3),
      );
    if (tick < wiping)
      pen.at({ x: 180, y: 290, scale: 11, opacity: (wiping - tick) / 40 }, () =>
        pen.shape(SPLAT, THEIRS),
      );
    if (incoming.length > 0) caption(pen, "Duck!", 62, "#ffd23f");
    else if (state.score === 0) caption(pen, "Hold just below a rival", 62);
  },
  status: ({ lives }) => `Lives: ${lives} of ${LIVES}`,
  effects: {
    shot: { notes: tune("square", 0.015, 320, 160) },
    tag: { notes: tune("triangle", 0.04, 320, 622, 784), sparks: OURS },
    dry: { notes: tune("square", 0.01, 1100) },
    incoming: { notes: tune("sine", 0.07, 1200, 1000, 800) },
    blocked: { notes: tune("triangle", 0.04, 123), sparks: THEIRS },
    splat: { notes: tune("sawtooth", 0.05, 185, 92), sparks: THEIRS, shake: true },
  },
} satisfies View<Paintball>;
