import { athlete } from "../../art/athlete";
import { caption } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Gate, ROCK_BELOW, SKIER_Y, type Slalom, TIGHT } from "./rules";

const SKIER = {
  skin: "#c98d5f",
  shirt: "#ff4f8b",
  shorts: "#4b3fc9",
  hair: "#ffd23f",
  gloves: "#4b3fc9",
};

function slope(pen: Pen, descent: number): void {
  pen.backdrop("#d5e8fb", "#ffffff");
  for (const index of range(16)) {
    const y = 620 - ((descent + index * 42) % 672);
    pen.oval((index * 137) % 360, y, 44, 7, "#b9d4f244");
    pen.at({ x: (index % 2 ? 356 : 2) + (index % 3) * 5 - 5, y }, () => {
      pen.oval(8, 4, 26, 7, "#9db9e066");
      pen.shape("M0-66l16 26h-7l15 20h-8l14 20h-60l14-20h-8l15-20h-7z", "#24705f");
      pen.shape("M0-66l12 20l-8-3l-5 5l-4-5l-7 3z", "#fff");
    });
  }
}

function gate(pen: Pen, { x, half, side, rock }: Gate): void {
  const color = side < 0 ? "#ee3f4f" : "#2f7fe0";
  pen.line([x - half, 0, x + half, 0], `${color}44`, 8);
  pen.line([x + side * (half - TIGHT + 4), 0, x + side * (half - 4), 0], "#ffc21f", 10);
  for (const pole of [-1, 1]) {
    pen.at({ x: x + pole * half, mirror: pole < 0 }, () => {
      pen.line([0, 2, 0, -44], color, 4);
      pen.shape("M0-44l24 10l-24 11z", color);
    });
  }
  if (rock === null) return;
  pen.at({ x: rock, y: ROCK_BELOW }, () => {
    pen.shape("M-22 8l5-19l14-8l17 6l8 21z", "#69728c");
    pen.shape("M-17-11l14-8l17 6l-9 6l-9-3z", "#fff");
  });
}

export default {
  draw(pen, { descent, gates, trail, x, drift, tick }) {
    slope(pen, descent);
    for (const ski of [-5, 5]) {
      pen.line(
        trail.flatMap(([across, down]) => [across + ski, SKIER_Y + down - descent]),
        "#a9c6ea",
        3,
      );
    }
    for (const flags of gates) pen.at({ y: SKIER_Y + flags.y - descent }, () => gate(pen, flags));
    for (const puff of range(4)) {
      pen.disc(
        x - drift * (puff + 2),
        SKIER_Y - puff * 5,
        Math.abs(drift) * (0.9 - puff * 0.15),
        "#fff",
      );
    }
    pen.at({ x, y: SKIER_Y, turn: -drift / 14 }, () =>
      pen.curve("M-7-16v40M7-16v40", "#ff8a1f", 5),
    );
    pen.at({ x, y: SKIER_Y + 4, turn: drift / 30, scale: 0.62 }, () => {
      pen.curve("M-26-40l-14 34M26-40l14 34", "#33374a", 3);
      athlete(pen, SKIER, { crouch: 10, hands: [-26, -40, 26, -40] });
      pen.box(-12, -79, 24, 9, "#39d0f0", 4);
    });
    if (tick < 120) caption(pen, "Hold and slide down here", 510);
  },
  status: ({ streak }) => `${streak} in a row`,
  effects: {
    gate: { notes: tune("sine", 0.04, 831) },
    tight: { notes: tune("sine", 0.04, 831, 1245), sparks: "#ffc21f" },
    missed: { notes: tune("square", 0.07, 208, 196) },
    crash: { notes: tune("sawtooth", 0.05, 156, 104, 78), sparks: "#a9c6ea", shake: true },
  },
} satisfies View<Slalom>;
