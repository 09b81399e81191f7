import { head, LOOKS } from "../../art/folk";
import { meter } from "../../art/props";
import { middleOf, middlesOf } from "../../boards/grid";
import { range, TURN } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { ANSWERS, THINKING, type Trivia } from "./rules";

function studio(pen: Pen, tick: number, mood: "happy" | "sad"): void {
  pen.backdrop("#1636a8", "#0b1650");
  for (const ray of range(12))
    pen.at({ x: 180, y: 90, turn: (ray * TURN) / 12 + tick / 200 }, () =>
      pen.shape("M0 0L-70 520H70z", "#ffffff12"),
    );
  pen.shape("M132 150q0-48 48-48t48 48z", "#f0653f");
  pen.at({ x: 180, y: 70, scale: 1.8, turn: Math.sin(tick / 14) * 0.08 }, () =>
    head(pen, { ...LOOKS[0], hair: "#d8d8e0" }, mood),
  );
  for (const x of [60, 300])
    pen.text("?", x, 76 + Math.sin(tick / 9 + x) * 6, "#ffd23f", { size: 64 });
}

export default {
  draw(pen, { cards, asked, options, chosen, showing, left, tick }) {
    const [question, right] = cards[asked];
    studio(pen, tick, showing && options[chosen] !== right ? "sad" : "happy");
    pen.box(12, 134, 336, 112, "#ffd23f", 22);
    pen.box(17, 139, 326, 102, "#fffbef", 18);
    const words = question.split(" ");
    const half = Math.ceil(words.length / 2);
    for (const [row, line] of [words.slice(0, half), words.slice(half)].entries())
      pen.text(line.join(" "), 180, 175 + row * 31, "#161226", { size: 22 });
    meter(pen, 268, left / THINKING, "#ffd23f");
    for (const [index, option] of options.entries()) {
      const { y } = middleOf(ANSWERS, index);
      const marked = option === right ? "#1a9a58" : index === chosen ? "#d9363e" : "#222c66";
      pen.polygon(
        [14, y, 36, y - 26, 324, y - 26, 346, y, 324, y + 26, 36, y + 26],
        showing ? marked : "#3558d6",
      );
      pen.text(`${index + 1}`, 48, y, "#ffd23f", { size: 20 });
      pen.text(option, 180, y, "#fff", { size: 21 });
    }
  },
  status: ({ asked, lives }) => `Question ${asked + 1}, lives ${lives}`,
  keys: () => middlesOf(ANSWERS).map(({ y }) => ({ x: 48, y })),
  effects: {
    right: { notes: tune("sine", 0.1, 988, 784, 1175), sparks: "#ffd23f" },
    wrong: { notes: tune("square", 0.2, 117), shake: true },
  },
} satisfies View<Trivia>;
