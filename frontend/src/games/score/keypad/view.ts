import { bricks, plate } from "../../art/props";
import { middleOf, middlesOf } from "../../boards/grid";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { digitsFor, isOpen, KEYS, type Keypad, type Mark, markOf, TRIES } from "./rules";

const LIGHTS = { placed: "#4dec8e", elsewhere: "#ffb938", absent: "#27413f" };

// Shape says the same as colour: square when placed, round when it belongs elsewhere.
function digitLamp(pen: Pen, digit: number, mark: Mark): void {
  pen.box(-20, -20, 40, 40, LIGHTS[mark], mark === "elsewhere" ? 20 : 6);
  pen.text(`${digit}`, 0, 1, mark === "absent" ? "#86a5a1" : "#08201c", { size: 25 });
}

function display(pen: Pen, { code, guesses, typed, tick }: Keypad): void {
  pen.box(32, 34, 296, 284, "#071c1c", 14);
  for (const row of range(TRIES)) {
    for (const place of range(code.length)) {
      pen.at({ x: 180 + (place - (code.length - 1) / 2) * 54, y: 100 + row * 46 }, () => {
        const digit = guesses[row]?.[place];
        if (digit) return digitLamp(pen, digit, markOf(code, digit, place));
        const isNext = row === guesses.length && place === typed.length && tick % 20 < 12;
        pen.line([-15, 17, 15, 17], isNext ? "#fff" : "#27615a", 3);
        if (row === guesses.length && typed[place])
          pen.text(`${typed[place]}`, 0, 0, "#fff", { size: 25 });
      });
    }
  }
  pen.box(32, 40 + ((tick * 2) % 266), 296, 6, "#4dec8e11");
}

function key(pen: Pen, state: Keypad, digit: number): void {
  const tried = state.guesses.some((guess) => guess.includes(digit));
  const known = state.code.includes(digit) ? "#ffe2a3" : "#7d8494";
  const sunk = state.typed.includes(digit) ? 4 : 0;
  pen.box(-45, -22, 90, 50, "#1c1f2e", 14);
  if (digit > digitsFor(state.cracked)) return;
  pen.box(-45, -27 + sunk, 90, 50, sunk ? "#9fe8ff" : tried ? known : "#f1f3f8", 14);
  pen.text(`${digit}`, 0, sunk - 1, "#1c1f2e", { size: 28 });
}

function headline(state: Keypad): string {
  if (!state.showing) return `ENTER ${state.code.length} DIGITS`;
  return isOpen(state) ? "DOOR OPEN" : `LOCKED. IT WAS ${state.code.join("")}`;
}

export default {
  draw(pen, state) {
    bricks(pen, "#9aa7b8", "#c3cedb");
    plate(pen, { x: 12, y: 10, width: 336, height: 520 }, "#565d7d", "#33374f");
    display(pen, state);
    pen.text(headline(state), 180, 56, LIGHTS.placed, { size: 17 });
    pen.glow(306, 56, 16, isOpen(state) ? LIGHTS.placed : "#ff3860");
    pen.disc(306, 56, 5, isOpen(state) ? LIGHTS.placed : "#ff3860");
    for (const cell of range(9)) pen.at(middleOf(KEYS, cell), () => key(pen, state, cell + 1));
  },
  status: ({ cracked, lives }) => `Door ${cracked + 1}, lives ${lives}`,
  keys: () => middlesOf(KEYS).map(({ x, y }) => ({ x: x + 32, y: y + 12 })),
  effects: {
    beep: { notes: tune("sine", 0.03, 1209) },
    denied: { notes: tune("square", 0.04, 697, 523) },
    open: { notes: tune("sine", 0.06, 770, 941, 1336, 1477), sparks: LIGHTS.placed },
    locked: { notes: tune("square", 0.14, 155, 155), shake: true },
  },
} satisfies View<Keypad>;
