import { athlete } from "../../art/athlete";
import { caption, dottedLine, football } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type KeepyUppy, KICK_LINE, RADIUS, SAND } from "./rules";

const KIT = { skin: "#b67848", shirt: "#ff5d5d", shorts: "#1f5fd0" };

function beach(pen: Pen, tick: number): void {
  pen.backdrop("#3fb4f0", "#d9f6ff", "#d9f6ff");
  pen.box(0, KICK_LINE, 360, 130, pen.fade(KICK_LINE, 420, "#1596c9", "#63e0d5"));
  pen.at({ x: 60 + tick / 10, y: KICK_LINE }, () => {
    pen.shape("M-16-5h32l-6 7h-20zM0-8v-28l16 28zM-3-8v-20l-11 20z", "#fff");
  });
  for (const [y, color] of [
    [396 + Math.sin(tick / 18) * 6, "#fff"],
    [412, "#f9e2a6"],
  ] as const) {
    pen.at({ y }, () => pen.shape("M0 0q45-16 90 0t90 0t90 0t90 0v160H0z", color));
  }
  pen.curve("M352 470Q356 260 322 96", "#a06c3c", 14);
  for (const frond of range(6)) {
    pen.at({ x: 322, y: 96, turn: 2.1 + frond * 0.75 + Math.sin(tick / 20) * 0.05 }, () => {
      pen.shape("M0 0Q44-30 92 10Q44 0 0 0z", frond % 2 ? "#2f9e5b" : "#48b968");
    });
  }
  dottedLine(pen, { x: -6, y: KICK_LINE }, 372, 0, "#fff");
}

export default {
  draw(pen, { tick, balls, star, kickedAt, footX }) {
    beach(pen, tick);
    pen.glow(star.x, star.y, 44, "#fff6c2");
    pen.at({ ...star, turn: Math.sin(tick / 8) * 0.3 }, () => {
      pen.shape("M0-22l7 14l15 2l-11 11l3 15l-14-7l-14 7l3-15l-11-11l15-2z", "#ffb300");
    });
    const swing = Math.max(0, 1 - (tick - kickedAt) / 10);
    pen.at({ x: footX - 36, y: SAND + 16, scale: 1.3 }, () => {
      pen.oval(0, 0, 28, 5, "#0002");
      const feet = [-8, 0, 10 + swing * 22, -swing * 44] as const;
      athlete(pen, KIT, {
        facing: 1,
        feet,
        hands: [-34, -54, 34, -58],
        crouch: 2 + Math.sin(tick / 4) * 2,
      });
    });
    for (const ball of balls) {
      pen.oval(ball.x, SAND + 20, 6 + ball.y / 26, 5, "#0002");
      if (ball.y > KICK_LINE && ball.vy > 0) pen.ring(ball.x, ball.y, RADIUS + 8, "#ffd23f", 5);
      football(pen, ball, RADIUS, ball.x / 14);
    }
    if (tick < 150) caption(pen, "Tap the ball below the dotted line", 40);
  },
  status: ({ lives }) => `Drops left: ${Math.max(0, lives)}`,
  effects: {
    kick: { notes: tune("sine", 0.035, 196, 294) },
    star: { notes: tune("sine", 0.05, 1047, 1319, 1568), sparks: "#ffb300" },
    drop: { notes: tune("triangle", 0.08, 147, 110), sparks: "#f9e2a6", shake: true },
  },
} satisfies View<KeepyUppy>;
