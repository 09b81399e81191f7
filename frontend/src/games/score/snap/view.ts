import { cardBack, cardFace } from "../../art/playingCard";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { CALLS, callOf, type Snap } from "./rules";

const FUR = "#f29a3d";
const CALL_COLOURS = ["#2a5fc0", "#b02f7a", "#1c7a4c"];

function cat(pen: Pen, { tick, turned, taker }: Snap): void {
  pen.at({ x: 250, y: 232, turn: Math.sin(tick / 10) * 0.2 }, () =>
    pen.curve("M0 0q60 0 46-70", FUR, 16),
  );
  pen.oval(180, 232, 76, 60, FUR);
  pen.at({ x: 180, y: 150, turn: taker === "you" ? 0.15 : 0 }, () => {
    pen.shape("M-58-10l-2-58l40 26h40l40-26l-2 58z", FUR);
    pen.shape("M-51-30v-24l18 13zM51-30v-24l-18 13z", "#ffc9c0");
    pen.oval(0, 0, 64, 50, FUR);
    pen.oval(0, 24, 28, 20, "#fff3e0");
    for (const x of [-26, 26]) {
      pen.oval(x, -6, 14, taker === "cat" ? 3 : 14, "#e6f57a");
      pen.oval(x + (turned % 2 ? 5 : -5), -4, 4, taker === "cat" ? 2 : 10, "#22263a");
    }
    pen.shape("M-7 12h14l-7 8z", "#e0566a");
    pen.curve(
      "M-13 28q9 6 13-7q4 13 13 7M-32 18l-44-6M-32 26l-42 8M32 18l44-6M32 26l42 8",
      "#7a4420",
      2,
    );
    pen.curve("M0-46v16M-14-44l2 12M14-44l-2 12", "#c96f1f", 5);
  });
}

function kitchen(pen: Pen, state: Snap): void {
  pen.backdrop("#bfe6dc", "#8fc9bf");
  for (const dot of range(30))
    pen.disc(
      (dot % 6) * 66 + (Math.floor(dot / 6) % 2) * 33,
      Math.floor(dot / 6) * 50 + 16,
      6,
      "#fff7",
    );
  cat(pen, state);
  pen.box(0, 236, 360, 304, "#fffaf0");
  for (const check of range(6)) {
    pen.box(check * 64, 236, 32, 304, "#e8543f44");
    pen.box(0, 236 + check * 64, 360, 32, "#e8543f44");
  }
}

function paw(pen: Pen, x: number, y: number, from: number, color: string): void {
  pen.line([x, from, x, y], color, 40);
  for (const toe of range(4)) pen.disc(x - 21 + toe * 14, y + Math.sign(y - from) * 16, 10, color);
}

export default {
  draw(pen, state) {
    const { age, taker, turned } = state;
    kitchen(pen, state);
    for (const [side, face] of state.piles.entries()) {
      const drop = side === turned % 2 && age >= 0 ? Math.max(0, 1 - age / 4) : 0;
      pen.at({ x: 104 + side * 152, y: 366, scale: 2.3, turn: 0.1 - side * 0.2 }, () =>
        cardBack(pen, "#e8543f"),
      );
      if (age < 0) continue;
      pen.at({ x: 104 + side * 152, y: 366 - drop * 60, scale: 2.3 + drop, turn: drop / 3 }, () =>
        cardFace(pen, face),
      );
    }
    paw(pen, 180, taker === "cat" ? 350 : 238, 226, FUR);
    paw(pen, 180, taker && taker !== "cat" ? 380 : 520, 560, "#a56a3f");
    pen.at({ x: 180, y: 42, scale: age < 0 ? 1.15 + Math.sin(age / 2) * 0.06 : 1 }, () => {
      pen.box(-120, -25, 240, 50, CALL_COLOURS[callOf(state)], 25);
      pen.text(CALLS[callOf(state)], 0, 2, "#fff", { size: 26 });
    });
    if (callOf(state) === 2) pen.text("A is 1", 316, 86, "#1c4a3c");
  },
  status: ({ lives }) => `Slips left: ${lives}`,
  effects: {
    turn: { notes: tune("triangle", 0.012, 440, 370) },
    rule: { notes: tune("sine", 0.12, 1175, 880) },
    snap: { notes: tune("square", 0.03, 196, 784, 1047), sparks: "#ffd23f", shake: true },
    wrong: { notes: tune("sawtooth", 0.08, 165, 156) },
    miaow: { notes: tune("sawtooth", 0.06, 698, 932, 831, 622) },
  },
} satisfies View<Snap>;
