import { meter } from "../../art/props";
import { type Point, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Forger, LIFT } from "./rules";

const INK = "#1b2a80";
const PAPERS = ["#fdf3d8", "#e2f3ea", "#fbe6ea", "#e6ecfb"];

function desk(pen: Pen): void {
  pen.backdrop("#6b3d22", "#452414");
  for (const grain of range(12))
    pen.at({ y: grain * 48 }, () => pen.curve("M0 10Q90-8 190 12T360 4", "#00000022"));
  pen.glow(300, 30, 230, "#ffd98a");
  pen.box(0, 82, 360, 318, "#1f5140");
  pen.shape("M36 510v-40q0-12 18-14v-14h32v14q18 2 18 14v40z", "#141c4d");
  pen.box(48, 472, 44, 26, "#fdf3d8", 3);
  pen.text("INK", 70, 486, INK, { size: 13 });
  pen.line([290, 478, 332, 520], "#20140c", 10);
  pen.disc(270, 458, 32, "#cfeaff44");
  pen.ring(270, 458, 32, "#e9c46a", 5);
}

function cheque(pen: Pen, state: Forger): void {
  pen.box(12, 102, 340, 284, "#00000044", 6);
  pen.box(10, 96, 340, 284, PAPERS[state.cheque % PAPERS.length], 6);
  for (const petal of range(10))
    pen.ring(
      180 + 50 * Math.cos(petal * 0.628),
      250 + 50 * Math.sin(petal * 0.628),
      56,
      "#1b2a800e",
      1,
    );
  pen.shape(
    "M24 120l16-12l16 12zM27 122h5v14h-5zM37 122h6v14h-6zM48 122h5v14h-5zM24 138h32v4H24z",
    "#8a6a2a",
  );
  pen.text("Newtown Bank", 66, 127, "#8a6a2a", { size: 18, align: "left" });
  pen.text(`${(state.cheque + 1) * 500}.00`, 334, 127, INK, { size: 18, align: "right" });
  pen.line([30, 348, 330, 348], "#8a6a2a88", 1.5);
  pen.text("Signature", 30, 363, "#8a6a2a", { size: 12, align: "left" });
}

function flat(points: Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y]);
}

function fountainPen(pen: Pen, { writing, tick }: Forger): void {
  pen.shape("M0 0L8 24L5 34H-5L-8 24z", "#d9a936");
  pen.line([0, 6, 0, 22], "#5a4310", 1);
  pen.box(-8, 32, 16, 124, "#8c1f38", 7);
  pen.box(-8, 46, 16, 5, "#e9c46a");
  pen.disc(0, LIFT, 20, "#ffffff55");
  pen.ring(0, LIFT, 22 + (writing ? 0 : Math.sin(tick / 4) * 3), "#8c1f38", 3);
}

function verdict(pen: Pen, state: Forger): void {
  const passed = state.ink > 0;
  const color = passed ? "#157347" : "#c8322b";
  pen.at({ x: 180, y: 250, turn: -0.2, scale: 1 + Math.max(0, state.stamping - 25) * 0.2 }, () => {
    pen.box(-110, -30, 220, 60, "#ffffffcc");
    pen.curve("M-110-30H110V30H-110z", color, 5);
    pen.text(
      passed ? `${Math.round((100 * state.likeness) / state.signature.length)}% ALIKE` : "SPOILED",
      0,
      2,
      color,
      { size: 32 },
    );
  });
}

export default {
  draw(pen, state) {
    const { signature, written } = state;
    desk(pen);
    cheque(pen, state);
    pen.line(flat(signature), "#1b2a8030", 11);
    pen.line(flat(signature.slice(written.length, written.length + 9)), "#f09a1e", 5);
    pen.line(flat(written), INK, 4);
    meter(pen, 42, state.ink, "#5a78f0", "Ink");
    if (state.stamping) verdict(pen, state);
    else pen.at(state.nib, () => fountainPen(pen, state));
  },
  status: ({ cheque: number, spoiled }) => `Cheque ${number + 1}, lives ${3 - spoiled}`,
  effects: {
    scratch: { notes: tune("sawtooth", 0.006, 2400, 2900) },
    stamp: { notes: tune("triangle", 0.07, 73, 554, 740), sparks: "#3cb878", shake: true },
    blot: { notes: tune("sine", 0.05, 400, 200, 100), sparks: INK },
  },
} satisfies View<Forger>;
