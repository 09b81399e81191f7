import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { CELLS } from "./field";
import { cellAt, FIELDS, type Minefield } from "./rules";

const COUNT_COLOURS = ["#1f5fd0", "#16824a", "#d8313f", "#7a3fd0"];

function strait(pen: Pen, { tick, cleared }: Minefield): void {
  pen.box(0, 0, 360, 110, pen.fade(0, 110, "#9db8d9", "#ffe9cf"));
  pen.shape("M270 106l22-26h68v26z", "#59607a");
  pen.glow(326, 26, 44 + Math.sin(tick / 8) * 12, "#fff36b");
  pen.shape("M314 82l5-50h14l5 50z", "#fff");
  pen.shape("M317 52h18l1 14h-20zM317 22l9-10l9 10z", "#d8313f");
  pen.at({ x: 60 + cleared * 30, y: 100, turn: Math.sin(tick / 14) * 0.04 }, () => {
    pen.box(-14, -52, 12, 20, "#f2a81d", 2);
    pen.box(-26, -36, 46, 22, "#fff", 4);
    pen.shape("M-48-16h100l-16 24h-76z", "#3b4463");
    for (const port of range(3)) pen.disc(port * 13 - 16, -26, 3.5, "#3b8fe0");
  });
  pen.box(0, 104, 360, 436, pen.fade(104, 540, "#14608f", "#0a2f57"));
}

function mine(pen: Pen): void {
  pen.curve("M-19 0h38M0-19v38M-13-13l26 26M13-13l-26 26", "#22263a", 4);
  pen.disc(0, 0, 13, "#22263a");
  pen.disc(-3, -3, 4, "#ff5d5d");
}

function water(pen: Pen, { field, flags, tick, sailing }: Minefield, cell: number): void {
  const count = field.counts[cell];
  if (field.mines[cell] && (field.open[cell] || sailing > 0)) {
    pen.box(-25, -25, 50, 50, field.open[cell] ? "#ff9d5c" : "#7fd6e6", 12);
    mine(pen);
  } else if (field.open[cell]) {
    pen.box(-26, -26, 52, 52, "#d5f5f0", 7);
    if (count > 0) pen.text(`${count}`, 0, 2, COUNT_COLOURS[Math.min(count, 4) - 1], { size: 30 });
  } else {
    pen.box(-25, -25, 50, 50, "#2489c4", 12);
    pen.at({ x: Math.sin(tick / 15 + cell) * 3 }, () =>
      pen.curve("M-15 4q5 4 10-4q5 8 10 0q5 8 10 4", "#8fd8f5"),
    );
    if (!flags.includes(cell)) return;
    pen.shape("M-12 18a12 9 0 0 1 24 0zM-2 12v-32l22 9l-19 9v14z", "#ffd23f");
  }
}

export default {
  draw(pen, state) {
    strait(pen, state);
    pen.text(
      `${state.field.mines.filter(Boolean).length} mines · hold to flag one`,
      180,
      122,
      "#d5f5f0",
      { size: 15 },
    );
    for (const cell of CELLS) {
      const scale = state.press?.cell === cell ? 0.9 : 1;
      pen.at({ ...cellAt(cell), scale }, () => water(pen, state, cell));
    }
  },
  status: ({ cleared, lives }) =>
    `Field ${Math.min(cleared + 1, FIELDS)}/${FIELDS} · Lives ${lives}`,
  effects: {
    ping: { notes: tune("sine", 0.09, 1397) },
    flag: { notes: tune("triangle", 0.03, 523, 698) },
    blast: { notes: tune("sawtooth", 0.08, 92, 65, 46), sparks: "#ff9d5c", shake: true },
    clear: { notes: tune("sawtooth", 0.16, 175, 233), sparks: "#d5f5f0" },
  },
} satisfies View<Minefield>;
