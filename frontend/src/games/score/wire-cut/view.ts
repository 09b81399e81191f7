import { meter, plate } from "../../art/props";
import { middleOf, middlesOf } from "../../boards/grid";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { FUSE, rack, type Wire, type WireCut } from "./rules";

const PAINT = {
  red: "#f0483e",
  blue: "#3f8cf0",
  yellow: "#ffd23f",
  green: "#3fc46a",
  white: "#f5f5f0",
  purple: "#b06bf2",
};
const WHOLE = "M92 0C150-26 220 26 318 0";
const SEVERED = "M92 0Q140-16 184 14M222-12Q260 16 318 0";

function cable(pen: Pen, wire: Wire, isCut: boolean): void {
  const path = isCut ? SEVERED : WHOLE;
  pen.at({ y: 5 }, () => pen.curve(path, "#00000066", 13));
  pen.curve(path, PAINT[wire.color], 13);
  if (wire.striped) {
    pen.canvas.lineWidth = 13;
    pen.canvas.lineCap = "butt";
    pen.canvas.setLineDash([7, 11]);
    pen.canvas.strokeStyle = "#1b1d26";
    pen.canvas.stroke(new Path2D(path));
    pen.canvas.setLineDash([]);
  }
  pen.box(30, -14, 66, 28, PAINT[wire.color], 7);
  pen.text(wire.color, 63, 0, "#14161d", { size: 15 });
  pen.disc(318, 0, 12, "#d6b25e");
  pen.line([312, 4, 324, -4], "#6b5420", 2.5);
}

function notepaper(pen: Pen, notes: string[]): void {
  pen.at({ x: 180, y: 146, turn: -0.02 }, () => {
    pen.shape("M-146-62H150V50L132 70H-146z", "#00000044");
    pen.shape("M-150-66H146V46L128 66H-150z", "#fff4c4");
    pen.box(-34, -74, 68, 18, "#ffffff99");
    for (const [line, note] of notes.entries()) {
      const y = 4 + (line - (notes.length - 1) / 2) * 27;
      pen.disc(-132, y, 3.5, "#c8322b");
      pen.text(note, -120, y, "#2b2a3d", { size: 17, align: "left" });
    }
  });
}

export default {
  draw(pen, state) {
    const ringing = state.showing > 0 && state.cut !== state.answer;
    pen.backdrop("#f2b632");
    for (const stripe of range(15))
      pen.line([-20, stripe * 64 - 380, 380, stripe * 64 + 20], "#23252e", 22);
    plate(pen, { x: 8, y: 8, width: 344, height: 520 }, "#8b98a6", "#586472");
    pen.at({ x: 52, y: 46, turn: ringing ? Math.sin(state.tick * 2) * 0.4 : 0 }, () => {
      pen.disc(0, 16, 5, "#23252e");
      pen.shape("M-18 14q6-6 6-18a12 13 0 0 1 24 0q0 12 6 18z", "#e8463c");
    });
    pen.at({ x: 22 }, () =>
      meter(
        pen,
        44,
        state.fuse / FUSE,
        "#f0653f",
        ringing ? "Alarm!" : `${Math.ceil(state.fuse / 30)}`,
      ),
    );
    notepaper(pen, state.notes);
    pen.box(20, 230, 320, 284, ringing ? "#521c22" : "#262b38", 12);
    for (const [place, wire] of state.wires.entries()) {
      pen.at({ y: middleOf(rack(state.wires), place).y }, () => {
        if (state.showing && place === state.answer) pen.box(24, -22, 312, 44, "#7dffb055", 10);
        cable(pen, wire, place === state.cut);
      });
    }
  },
  status: ({ solved, lives }) => `Box ${solved + 1}, lives ${lives}`,
  keys: ({ wires }) => middlesOf(rack(wires)).map(({ y }) => ({ x: 326, y })),
  effects: {
    snip: { notes: tune("triangle", 0.04, 1976, 494, 659), sparks: "#ffe28a" },
    bell: { notes: tune("square", 0.04, 1175, 1109, 1175, 1109, 1175, 1109), shake: true },
  },
} satisfies View<WireCut>;
