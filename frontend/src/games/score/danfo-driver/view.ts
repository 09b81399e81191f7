import { head, LOOKS } from "../../art/folk";
import { meter } from "../../art/props";
import { caption } from "../../art/sportsGround";
import { neighbour } from "../../art/townsfolk";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BUMP_SPEED, BUS_X, type DanfoDriver, isNeeded, type Stop, TOP_SPEED } from "./rules";

const WALLS = ["#f2a18a", "#8fc9c2", "#f0d08a", "#b9a5dd"];

function street(pen: Pen, x: number): void {
  pen.backdrop("#62c0f0", "#fff0d0", "#fff0d0");
  for (const block of range(6)) {
    const top = 120 + ((block * 7) % 4) * 22;
    pen.at({ x: 500 - ((x / 3 + block * 100) % 600) - 10 }, () => {
      pen.box(0, top, 92, 200, WALLS[block % 4], 4);
      for (const pane of range(6))
        pen.box(10 + (pane % 3) * 26, top + 14 + Math.floor(pane / 3) * 34, 18, 22, "#fff9", 3);
      pen.shape("M2 262h88l6 20h-100z", WALLS[(block + 1) % 4]);
    });
  }
  pen.box(0, 314, 360, 30, "#d9cdb8");
  pen.box(0, 344, 360, 196, "#4b4f63");
  for (const dash of range(5)) pen.box(dash * 90 - (x % 90), 452, 46, 6, "#fffb", 3);
}

function busStop(pen: Pen, { x, bay, number, waiting, bump }: Stop, color: string): void {
  pen.box(x - bay, 348, bay * 2, 88, color, 8);
  pen.line([x, 326, x, 232], "#33374a", 4);
  for (const who of range(waiting))
    pen.at({ x: x + 26 - who * 28, y: 300, scale: 0.66 }, () => neighbour(pen, number + who));
  pen.disc(x, 222, 22, "#1f5fd0");
  pen.text(`${number}`, x, 224, "#fff", { size: 22 });
  if (bump === null) return;
  pen.box(bump - 11, 346, 22, 100, "#ffd23f", 11);
  for (const band of range(3)) pen.box(bump - 11, 360 + band * 28, 22, 14, "#22263a");
}

function danfo(pen: Pen, { riders, x, next }: DanfoDriver): void {
  pen.shape("M-74-8v-58q0-10 10-10h108q10 0 16 12l14 28v28z", "#ffc61f");
  pen.curve("M-73-30H72M-73-21H72", "#22263a", 4);
  pen.shape("M-68-68h114l16 30h-130z", "#cdeefb");
  pen.at({ x: 40, y: -49, scale: 0.46 }, () => head(pen, LOOKS[0]));
  for (const [seat, stop] of riders.entries()) {
    pen.at({ x: seat * 24 - 55, y: -49, scale: 0.46 }, () => head(pen, LOOKS[(stop + seat) % 4]));
    pen.disc(seat * 24 - 55, -86, 11, stop === next.number ? "#16a35c" : "#1f5fd0");
    pen.text(`${stop}`, seat * 24 - 55, -85, "#fff", { size: 13 });
  }
  for (const wheel of [-44, 44]) {
    pen.disc(wheel, -6, 15, "#181c30");
    pen.at({ x: wheel, y: -6, turn: x / 15 }, () => pen.curve("M-6 0h12M0-6v12", "#c9cfdd", 4));
  }
  pen.shape("M0 0l10 16h-20z", "#fff");
}

export default {
  draw(pen, state) {
    const { x, next, speed, tick } = state;
    street(pen, x);
    pen.at({ x: BUS_X - x }, () => {
      busStop(pen, state.last, "#ffffff22");
      busStop(pen, next, isNeeded(state) ? "#3fe88a99" : "#ffffff22");
    });
    const hop = Math.sin(Math.min(1, (tick - state.joltedAt) / 10) * Math.PI) * 22;
    pen.at({ x: BUS_X, y: 412 - hop + Math.sin(tick) * speed * 0.1 }, () => danfo(pen, state));
    const metres = Math.max(0, Math.round((next.x - x) / 10));
    caption(
      pen,
      isNeeded(state)
        ? `Halt at stop ${next.number} in ${metres} m`
        : `Drive past stop ${next.number}`,
      36,
    );
    if (next.bump !== null && x < next.bump) caption(pen, "Bump ahead: slow to the green", 72);
    meter(pen, 496, speed / TOP_SPEED, speed > BUMP_SPEED ? "#ff8a3d" : "#3fd98a", "Hold to drive");
  },
  status: ({ riders }) => `${riders.length} aboard`,
  effects: {
    board: { notes: tune("square", 0.06, 466, 466) },
    fare: { notes: tune("square", 0.05, 466, 587, 932), sparks: "#ffc61f" },
    missed: { notes: tune("sawtooth", 0.1, 294, 208) },
    jolt: { notes: tune("triangle", 0.05, 73, 110, 65), shake: true },
  },
} satisfies View<DanfoDriver>;
