import { athlete } from "../../art/athlete";
import { caption } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import type { BoxingPads, Call } from "./rules";

const COACH = { skin: "#8d5a3b", shirt: "#5a6b8c", shorts: "#2b3350", hair: "#d9dde6" };
const PADS = { pad: "#2fc4f0", opening: "#ffd23f", swing: "#ee3340", feint: "#7d8296" };
const WORDS = { pad: "Punch!", opening: "Counter!", swing: "Duck!", feint: "Wait" };

function gym(pen: Pen, tick: number): void {
  pen.box(0, -60, 360, 600, "#3d2226");
  for (const brick of range(84)) {
    const row = Math.floor(brick / 6);
    pen.box(
      (brick % 6) * 68 - (row % 2) * 34,
      row * 30 - 60,
      64,
      26,
      brick % 5 ? "#61333a" : "#733d3f",
      3,
    );
  }
  pen.glow(180, 90, 220, "#ffcf8a");
  pen.at({ x: 326, y: -40, turn: Math.sin(tick / 16) * 0.05 }, () => {
    pen.line([0, 0, 0, 90], "#aab", 3);
    pen.box(-22, 86, 44, 120, "#22263a", 16);
  });
  pen.box(0, 360, 360, 180, pen.fade(360, 540, "#33508f", "#1c2b57"));
  for (const [rope, color] of ["#ee3340", "#fff", "#3f6fe0"].entries()) {
    pen.at({ y: 250 + rope * 40 }, () => pen.curve("M0 0q180 16 360 0", color, 7));
  }
}

function pad(pen: Pen, { kind, age, window }: Call): void {
  pen.disc(0, 0, 44, "#181c30");
  pen.disc(0, 0, 39, PADS[kind]);
  if (kind === "feint") pen.curve("M-16-16l32 32M16-16l-32 32", "#fff", 9);
  else if (kind === "swing") pen.curve("M0-20v38M-16 4l16 16l16-16", "#fff", 9);
  else {
    pen.ring(0, 0, 23, "#fff", 6);
    pen.disc(0, 0, 9, "#fff");
  }
  pen.ring(0, 0, 51, "#fff", 4, 0, 2 * Math.PI * Math.max(0, 1 - age / window));
}

function coach(pen: Pen, { call, tick }: BoxingPads): void {
  const isUp = (side: string): boolean => call.age >= 0 && call.side === side;
  const [left, right] = [isUp("left") ? -68 : -38, isUp("right") ? -68 : -38];
  pen.at({ x: 180, y: 440, scale: 3.2 }, () => {
    const crouch = 2 + Math.sin(tick / 4) * 1.5;
    athlete(pen, { ...COACH, gloves: "#181c30" }, { crouch, hands: [-26, left, 26, right] });
    pen.at({ y: crouch - 84 }, () => pen.curve("M-7 5q4-3 7-1q3-2 7 1", COACH.hair, 2.5));
  });
  if (call.age < 0) return;
  const scale = call.kind === "swing" ? 1 + call.age / call.window : 1;
  pen.at({ x: call.side === "left" ? 96 : 264, y: 222, scale }, () => pad(pen, call));
  pen.text(WORDS[call.kind], 180, 70, "#fff", { size: 36, outline: "#181c30" });
}

export default {
  draw(pen, state) {
    const thrown = Math.max(0, 1 - (state.tick - state.movedAt) / 8);
    pen.at({ y: state.move === "down" ? thrown * 56 : 0 }, () => {
      gym(pen, state.tick);
      coach(pen, state);
    });
    for (const side of ["left", "right"]) {
      const reach = state.move === side ? thrown : 0;
      const pose = { x: side === "left" ? 92 : 268, y: 470 - reach * 230, scale: 1 - reach * 0.3 };
      pen.at({ ...pose, mirror: side === "right" }, () => {
        pen.line([0, 40, -40, 460], "#b67848", 50);
        pen.box(-32, 30, 62, 30, "#fff", 8);
        pen.shape("M-34 36Q-60-44 0-48Q44-48 42-6Q62 4 30 36z", "#16b26b");
        pen.curve("M-22-24q14-16 34-8M38-4q-14 6-14 22", "#ffffff66", 5);
      });
    }
    if (state.streak >= 8) caption(pen, `${state.streak} in a row`, 24);
  },
  status: ({ breath }) => `Slips left: ${breath}`,
  effects: {
    pad: { notes: tune("square", 0.02, 156, 104), sparks: "#2fc4f0" },
    opening: { notes: tune("square", 0.04, 131, 523, 784), sparks: "#ffd23f", shake: true },
    swing: { notes: tune("sine", 0.02, 700, 520, 340) },
    feint: { notes: tune("sine", 0.05, 440, 554) },
    clipped: { notes: tune("sawtooth", 0.06, 110, 78), sparks: "#ee3340", shake: true },
  },
} satisfies View<BoxingPads>;
