import { athlete, sprinting } from "../../art/athlete";
import { football } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { ballAt, type Goalkeeper, MOST_CONCEDED, type Shot } from "./rules";

const SHIRTS = ["#2fb3a6", "#ffd23f", "#7a5cf0"];

function streetPitch(pen: Pen): void {
  pen.box(0, 0, 360, 230, pen.fade(0, 230, "#f2787a", "#ffd98a"));
  pen.glow(250, 150, 110, "#fff6c2");
  for (const house of range(7)) {
    const top = 150 + ((house * 5) % 3) * 16;
    pen.at({ x: house * 56 - 10, y: top }, () => {
      pen.box(0, 0, 50, 80, house % 2 ? "#b8607a" : "#9c5578");
      pen.shape("M-5 0l30-16l30 16z", "#6d3f66");
      pen.shape("M9 12h11v13h-11zM30 12h11v13h-11z", "#ffe3a1");
    });
  }
  pen.box(0, 222, 360, 318, pen.fade(222, 540, "#e0a565", "#b8663a"));
  pen.curve("M0 300H360M0 492H360M110 300q70-34 140 0", "#fff8", 3);
  pen.line([12, 492, 12, 70, 348, 70, 348, 492], "#fffaf0", 13);
  for (const cord of range(12)) pen.line([cord * 33, 64, cord * 45 - 66, 0], "#fff7", 1.5);
  pen.curve("M0 44H360M0 20H360", "#fff7", 1.5);
}

function glove(pen: Pen): void {
  for (const finger of range(4)) {
    pen.line([14 + finger * 8, 0, 14 + finger * 11, -32 + Math.abs(finger - 1) * 4], "#f4fbff", 10);
  }
  pen.line([16, 14, 3, -2], "#f4fbff", 10);
  pen.box(9, -8, 35, 36, "#19b9e6", 11);
  pen.box(12, 24, 29, 13, "#22263a", 4);
  pen.curve("M17 4l9 9l9-9", "#fff36b", 4);
}

function ball(pen: Pen, shot: Shot): void {
  const share = Math.min(1, Math.max(0, shot.age / shot.flight));
  const after = Math.max(0, shot.age - shot.flight);
  const { x, y } = ballAt(shot, share);
  const away = shot.outcome === "parried" ? after * 14 : 0;
  const radius = 7 + 25 * share * share + (shot.outcome === "goal" ? after * 4 : 0);
  pen.oval(x, 270 + 220 * share * share, radius, radius / 4, "#0003");
  pen.at({ opacity: shot.outcome === "goal" ? 1 - after / 12 : 1 }, () => {
    football(pen, { x: x + Math.sign(x - 180) * away, y: y - away }, radius, share * 8);
  });
}

export default {
  draw(pen, { shot, gloves, faced }) {
    streetPitch(pen);
    const kit = { skin: "#6b4329", shirt: SHIRTS[faced % 3], shorts: "#fff" };
    const run = Math.min(0, shot.age);
    pen.at({ x: shot.from - 16 + run * 2, y: 266 + run, scale: 0.62 }, () => {
      athlete(pen, kit, sprinting(run / 2 + 1.5));
    });
    if (faced < 4 && shot.age > 0) pen.ring(shot.x, shot.y, 30, "#fffb", 3);
    ball(pen, shot);
    for (const mirror of [false, true]) {
      pen.at({ ...gloves, mirror, turn: (gloves.x - 180) / 400 }, () => glove(pen));
    }
  },
  status: ({ conceded }) => `${conceded} of ${MOST_CONCEDED} let in`,
  effects: {
    strike: { notes: tune("triangle", 0.03, 147, 98) },
    caught: { notes: tune("triangle", 0.05, 98, 587, 784), sparks: "#fff36b" },
    parried: { notes: tune("triangle", 0.04, 123, 330), sparks: "#19b9e6" },
    goal: { notes: tune("sine", 0.09, 1760, 1568, 196), shake: true },
  },
} satisfies View<Goalkeeper>;
