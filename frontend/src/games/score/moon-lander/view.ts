import { meter } from "../../art/props";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { FLIGHTS, GROUND, type MoonPost, type Pad, SAFE_SPEED, TANK } from "./rules";

function moonscape(pen: Pen, { tick, wind }: MoonPost): void {
  pen.backdrop("#07091f", "#232650");
  for (const star of range(40)) {
    pen.disc((star * 137) % 360, (star * star * 17) % 400, 0.7 + (star % 3) * 0.4, "#ffffffaa");
  }
  pen.glow(292, 130, 66, "#4aa3ff");
  pen.disc(292, 130, 32, "#3b8be8");
  pen.shape("M272 112q14-10 22 0l-6 12l12 6l-4 22l-12-14l-14-10zM306 108l12 12l-10 4z", "#6fd38a");
  pen.shape("M0 440l50-70l60 56l70-40l60 50l70-84l50 60V540H0z", "#41446e");
  for (const mote of range(wind ? 10 : 0)) {
    const x = (mote * 131 + tick * wind * 200 + 36000) % 360;
    pen.line([x, 110 + mote * 33, x + wind * 1200, 110 + mote * 33], "#ffd9a055", 2);
  }
}

function landingPad(pen: Pen, { x, y, reach, points }: Pad, tick: number): void {
  pen.polygon([x - reach, y, x + reach, y, x + reach + 8, 500, x - reach - 8, 500], "#8c8fb0");
  pen.box(x - reach, y - 46, reach * 2, 46, pen.fade(y - 46, y, "#ffd23f00", "#ffd23f44"));
  pen.line([x - reach, y + 2, x + reach, y + 2], "#ffd23f", 6);
  for (const side of [-reach, reach])
    pen.disc(x + side, y - 4, 3, tick % 30 < 15 ? "#ff5d5d" : "#fff");
  pen.text(`${points}`, x, y + 22, "#232650", { size: 19 });
}

function lander(pen: Pen, { burning, steering, tick }: MoonPost): void {
  if (burning) {
    pen.glow(0, 4, 34, "#ff9a3d");
    pen.polygon([-7, -10, 7, -10, 0, 20 + (tick % 3) * 6], "#ffe27a");
  }
  if (steering) pen.oval(-steering * 24, -24, 7 + (tick % 2) * 3, 3, "#bfeaff");
  pen.curve("M-9-13l-8 13h-4M9-13l8 13h4M6-40l5-9", "#cfd4e8", 3);
  pen.box(-15, -21, 30, 12, "#ee5448", 4);
  pen.shape("M-14-20C-16-50 16-50 14-20z", "#f7f4ec");
  pen.disc(0, -30, 7, "#2f6fc4");
  pen.disc(-2, -32, 2, "#fff");
}

export default {
  draw(pen, state) {
    const { ship, speed, crashed } = state;
    moonscape(pen, state);
    for (const pad of state.pads) landingPad(pen, pad, state.tick);
    pen.box(0, GROUND, 360, 50, "#b4b6cf");
    for (const crater of range(7)) pen.oval(crater * 57, 506 + (crater % 3) * 11, 20, 5, "#8c8fb0");
    pen.at({ ...ship, turn: crashed ? 1.3 : speed.x * 0.1 }, () => lander(pen, state));
    meter(pen, 24, state.fuel / TANK, "#ff9a3d", "Fuel");
    if (state.wait > 0) return;
    const isSafe = speed.y <= SAFE_SPEED;
    const x = ship.x + (ship.x > 180 ? -58 : 58);
    pen.text(isSafe ? "Gentle" : "Too fast", x, ship.y - 26, isSafe ? "#8dffc0" : "#ff8a7a", {
      size: 15,
    });
  },
  status: ({ flight }) => `Flight ${flight + 1} of ${FLIGHTS}`,
  effects: {
    burn: { notes: tune("sawtooth", 0.05, 62, 58) },
    land: { notes: tune("sine", 0.09, 523, 784, 1047, 1568), sparks: "#ffd23f" },
    crash: { notes: tune("sawtooth", 0.07, 131, 87, 55), sparks: "#ff9a3d", shake: true },
  },
} satisfies View<MoonPost>;
