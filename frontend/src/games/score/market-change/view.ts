import { countdown, neighbour } from "../../art/townsfolk";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { COINS, coinAt, type MarketChange, owed, PATIENCE, type Sale } from "./rules";

const INK = "#3a2418";
const PRODUCE = ["#e8402f", "#f2a81d", "#6cb33f", "#8a3f8f"];

function market(pen: Pen): void {
  pen.backdrop("#8fd8f5", "#fff0c9", "#fff0c9");
  for (const stall of range(4)) {
    pen.at({ x: stall * 110 + 10, y: 56 + (stall % 2) * 26 }, () => {
      pen.line([0, 0, 0, 200], "#c9a98a", 4);
      pen.shape("M-62 0Q0-76 62 0z", `${PRODUCE[stall]}99`);
      pen.shape("M0-38Q26-26 24 0h-48Q-26-26 0-38z", "#fff9");
    });
  }
}

function counter(pen: Pen): void {
  pen.box(0, 246, 360, 294, "#1f4f9c");
  for (const motif of range(9)) {
    pen.ring(motif * 45, 262, 9, "#ffd23f", 3);
    pen.disc(motif * 45 + 22, 262, 4, "#fff");
  }
  pen.oval(180, 318, 140, 32, "#f4ead2");
  pen.box(20, 360, 320, 176, "#8a5632", 22);
  pen.box(28, 368, 304, 160, "#54301c", 16);
}

function coin(pen: Pen, value: number): void {
  const metal = value >= 20 ? "#ffd23f" : value >= 5 ? "#d5dde9" : "#e8a06c";
  pen.disc(0, 4, 34, "#0005");
  pen.disc(0, 0, 34, metal);
  pen.ring(0, 0, 28, "#0003", 3);
  pen.text(`${value}`, 0, 2, INK, { size: 30 });
}

function bill(pen: Pen, { prices, paid, waited }: Sale): void {
  pen.box(160, 76, 186, 150, "#fffdf6", 18);
  pen.text("Costs", 176, 112, INK, { align: "left" });
  pen.text(prices.join(" + "), 332, 112, INK, { size: 27, align: "right" });
  pen.text("Pays", 176, 178, INK, { align: "left" });
  pen.box(230, 150, 102, 56, "#d9b8f0", 6);
  pen.curve("M236 156h90v44h-90z", "#8a56d0");
  pen.text(`${paid}`, 281, 180, INK, { size: 30 });
  countdown(pen, 324, 40, 16, 1 - waited / PATIENCE);
}

export default {
  draw(pen, { sale, customer, leaving }) {
    market(pen);
    pen.at({ x: 82 - Math.max(0, 8 - sale.waited) * 18, y: 150, scale: 2 }, () => {
      neighbour(pen, customer, leaving > 0 && owed(sale) !== 0 ? "sad" : "happy");
      for (const fruit of range(4))
        pen.disc(fruit * 11 - 16, -33 - (fruit % 2) * 4, 8, PRODUCE[customer % 4]);
      pen.shape("M-28-32h56l-10 12h-36z", "#c9954f");
    });
    counter(pen);
    bill(pen, sale);
    const spacing = Math.min(42, 220 / sale.given.length);
    for (const [index, value] of sale.given.entries()) {
      pen.at(
        { x: 180 + (index - (sale.given.length - 1) / 2) * spacing, y: 316, scale: 0.58 },
        () => coin(pen, value),
      );
    }
    if (sale.given.length === 0) pen.text("Their change", 180, 319, "#8a6a4a");
    for (const [index, value] of COINS.entries()) pen.at(coinAt(index), () => coin(pen, value));
  },
  status: ({ lives }) => `Mistakes left: ${lives}`,
  keys: () => COINS.map((_, coin) => ({ x: coinAt(coin).x + 27, y: coinAt(coin).y + 24 })),
  effects: {
    coin: { notes: tune("sine", 0.02, 2637, 1976) },
    sold: { notes: tune("triangle", 0.06, 698) },
    tip: { notes: tune("triangle", 0.06, 698, 1397, 1760), sparks: "#ffd23f" },
    wrong: { notes: tune("square", 0.09, 220, 175), shake: true },
  },
} satisfies View<MarketChange>;
