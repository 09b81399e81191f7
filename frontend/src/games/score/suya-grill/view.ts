import { bunting } from "../../art/props";
import { neighbour } from "../../art/townsfolk";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { DONE, placeX, type Skewer, type SuyaGrill } from "./rules";

const MEAT = ["#f08a8a", "#e0806c", "#c9743f", "#a85a26", "#7d3f1a"];

function stall(pen: Pen, { tick, served }: SuyaGrill): void {
  pen.backdrop("#1b1440", "#7a2f45", "#2b1620");
  bunting(pen, 6, ["#ffd23f", "#2fa37a", "#fff"], tick);
  for (const guest of range(3)) {
    const y = 116 + Math.sin(tick / 10 + guest) * 3;
    pen.at({ x: 70 + guest * 110, y, scale: 1.45 }, () => neighbour(pen, served + guest));
  }
  pen.box(4, 184, 352, 340, "#4c5064", 20);
  pen.box(16, 240, 328, 226, "#2a1010", 10);
  for (const coal of range(48)) {
    const isBright = Math.sin(tick / 9 + coal * 2.7) > 0.3;
    pen.disc(
      38 + (coal % 8) * 40 + (coal % 3) * 3,
      262 + Math.floor(coal / 8) * 36,
      15,
      isBright ? "#8f2a12" : "#451a16",
    );
  }
  pen.glow(180, 360, 170, "#ff6a1f");
  for (const bar of range(8)) pen.line([18, 254 + bar * 28, 342, 254 + bar * 28], "#1c1c28", 4);
}

function skewer(pen: Pen, { cooked, side, tappedAt }: Skewer, tick: number): void {
  pen.canvas.scale(Math.min(1, 0.2 + (tick - tappedAt) / 6), 1);
  pen.line([0, 256, 0, 500], "#f2d7a2", 5);
  for (const piece of range(4)) {
    pen.at({ y: 292 + piece * 42, turn: piece % 2 ? 0.2 : -0.2 }, () => {
      pen.box(-23, -17, 46, 33, "#ffe9c966", 13);
      pen.box(-21, -15, 42, 29, MEAT[Math.min(4, Math.floor(cooked * 5))], 11);
      if (side === 2) pen.curve("M-12-8l6 15M-2-8l6 15M8-8l6 15", "#45200c", 3);
      pen.oval(0, 21, 15, 4, piece % 2 ? "#e6c9f0" : "#5fc455");
    });
  }
  pen.disc(Math.sin(tick / 7) * 8, 280 - (tick % 30), 6 + cooked * 8, "#ffffff2a");
}

export default {
  draw(pen, state) {
    stall(pen, state);
    for (const [place, each] of state.skewers.entries()) {
      pen.at({ x: placeX(place) }, () => {
        if (each.side === 0) return pen.text("Lay", 0, 492, "#fff", { size: 18 });
        pen.box(-28, 214, 56, 18, "#181c30", 4);
        pen.box(-28 + DONE.from * 56, 214, (1 - DONE.from) * 56, 18, "#238f52", 4);
        pen.box(-28 + DONE.best * 56, 214, (1 - DONE.best) * 56, 18, "#5cf590", 4);
        pen.line([each.cooked * 56 - 28, 212, each.cooked * 56 - 28, 234], "#fff", 4);
        if (each.cooked >= DONE.from) pen.text(each.side === 1 ? "Turn" : "Serve", 0, 200, "#fff");
        skewer(pen, each, state.tick);
      });
    }
  },
  status: ({ served, lives }) => `Served ${served} · Lives ${Math.max(0, lives)}`,
  keys: ({ skewers }) => skewers.map((_, place) => ({ x: placeX(place), y: 500 })),
  effects: {
    sizzle: { notes: tune("sawtooth", 0.012, 2400, 1900, 2700, 2100), sparks: "#ff8a3d" },
    turn: { notes: tune("triangle", 0.035, 370, 494), sparks: "#ff8a3d" },
    serve: { notes: tune("triangle", 0.05, 494, 740, 988), sparks: "#ffd23f" },
    spoilt: { notes: tune("sawtooth", 0.08, 123, 92), sparks: "#59607a", shake: true },
  },
} satisfies View<SuyaGrill>;
