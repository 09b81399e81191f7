import { LOOKS } from "../../art/folk";
import { meter } from "../../art/props";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Barber, CLIENTS, HEAD, STYLES, sitting } from "./rules";

const HAIR = [
  ["#2a1a17", "#c2a58f"],
  ["#8f2f12", "#f5b98a"],
  ["#2d2560", "#b3aae6"],
];

function shop(pen: Pen, tick: number): void {
  pen.backdrop("#2f9e9a", "#176a72");
  pen.box(30, 66, 300, 330, "#f2c14e", 60);
  pen.box(38, 74, 284, 314, pen.fade(74, 388, "#f6fdff", "#d3eef2"), 54);
  for (const x of [4, 336]) {
    pen.box(x, 130, 20, 172, "#fff", 10);
    for (const stripe of range(4)) {
      const y = 140 + ((stripe * 36 + tick / 2) % 144);
      pen.line([x + 4, y + 10, x + 16, y], stripe % 2 ? "#2a6fe0" : "#e0303f", 7);
    }
  }
  pen.box(60, 330, 240, 220, "#8f2036", 44);
}

function client(pen: Pen, { client: who, nicks }: Barber): void {
  const { skin } = LOOKS[who % LOOKS.length];
  pen.shape("M-150 290Q-140 110 0 100Q140 110 150 290z", "#f4f6fb");
  pen.curve("M-40 130L-80 290M0 130V290M40 130L80 290", "#b8c9ea", 6);
  pen.oval(0, 50, 76, 15, skin);
  pen.oval(0, 36, 66, 78, skin);
  for (const x of [-24, 24]) {
    pen.disc(x, 34, 11, "#fff");
    pen.disc(x, 30, 6, "#241a2b");
  }
  pen.curve("M-7 60q7 6 14 0", "#0004", 3);
  pen.curve(nicks > 3 ? "M-18 88q18-16 36 0" : "M-20 78q20 20 40 0", "#5c1426", 5);
}

export default {
  draw(pen, state) {
    shop(pen, state.tick);
    pen.at(HEAD, () => client(pen, state));
    const [dark, pale] = HAIR[state.client % HAIR.length];
    for (const tuft of state.hair) if (tuft && !tuft.stays) pen.disc(tuft.x, tuft.y, 9, pale);
    for (const tuft of state.hair) if (tuft?.stays) pen.disc(tuft.x, tuft.y, 10, dark);
    const buzz = state.blade ? Math.sin(state.tick * 3) * 0.04 : 0.4;
    pen.at({ ...(state.blade ?? { x: 290, y: 420 }), turn: buzz }, () => {
      pen.box(-14, 8, 28, 74, "#e0303f", 11);
      pen.box(-14, 2, 28, 14, "#8f96ad", 3);
      pen.curve("M-11-5v8M-4-5v8M4-5v8M11-5v8", "#59607a", 3);
      pen.box(-4, 34, 8, 16, "#fff", 4);
    });
    meter(pen, 34, state.time / sitting(state.client), "#f2a81d", STYLES[state.style].name);
  },
  status: ({ client: who }) => `Client ${who + 1} of ${CLIENTS}`,
  effects: {
    snip: { notes: tune("sawtooth", 0.012, 120) },
    nick: { notes: tune("square", 0.03, 622, 440), sparks: "#e0303f" },
    mirror: { notes: tune("sine", 0.08, 440, 554, 659, 880), sparks: "#f2c14e" },
  },
} satisfies View<Barber>;
