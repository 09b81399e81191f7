import { head, LOOKS } from "../../art/folk";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type CakeTower, type Layer, SETTLE } from "./rules";

const THICK = 32;
const TOP = 310;
const RECIPES = [
  { sponge: "#f5c877", icing: "#ff8fb1" },
  { sponge: "#7a4630", icing: "#fff4e0" },
  { sponge: "#d6455b", icing: "#ffe9ef" },
  { sponge: "#f7dd8f", icing: "#7d4b34" },
  { sponge: "#b58be0", icing: "#ffe066" },
];

function layer(pen: Pen, { x, width }: Layer, y: number, level: number): void {
  const { sponge, icing } = RECIPES[level % RECIPES.length];
  const left = x - width / 2;
  const drips = Math.max(1, Math.round(width / 17));
  pen.box(left, y, width, THICK, sponge, 5);
  pen.box(left, y + 22, width, 3, "#ffffff66");
  pen.box(left, y, width, 9, icing, 4);
  for (const drip of range(drips)) {
    const across = left + ((drip + 0.5) * width) / drips;
    pen.oval(across, y + 8, width / drips / 2, 5 + (drip % 2) * 4, icing);
    pen.disc(across, y + 5, 1.6, drip % 2 ? "#3fa7e0" : "#ee5448");
  }
}

function party(pen: Pen, climb: number, tick: number): void {
  pen.backdrop(`hsl(${185 + climb / 14} 65% 62%)`, "#fff1dc");
  // The bakery's wall, which goes by as the cake climbs.
  for (const stripe of range(6)) pen.box(stripe * 60 + 15, 0, 30, 540, "#ffffff22");
  for (const shelf of range(4)) {
    const y = ((shelf * 170 + climb * 0.6) % 680) - 60;
    pen.at({ x: shelf % 2 ? 316 : 44, y, opacity: 0.4 }, () => {
      pen.box(-54, 0, 108, 8, "#b9773f", 3);
      for (const [place, x] of [-28, 0, 28].entries()) {
        const { sponge, icing } = RECIPES[(shelf + place) % RECIPES.length];
        pen.polygon([x - 11, -14, x + 11, -14, x + 8, 0, x - 8, 0], sponge);
        pen.oval(x, -17, 12, 8, icing);
        pen.disc(x, -26, 3, "#d81b4a");
      }
    });
  }
  for (const balloon of range(4)) {
    const y = ((balloon * 171 + climb * 0.4) % 660) - 60;
    const pose = { x: 22 + ((balloon * 149) % 320), y, turn: Math.sin(tick / 20 + balloon) * 0.15 };
    pen.at({ ...pose, opacity: 0.55 }, () => {
      pen.curve("M0 20q-8 16 0 30t0 24", "#fff", 1.5);
      pen.oval(0, 0, 17, 21, balloon % 2 ? "#ff8fb1" : "#ffe066");
      pen.oval(-6, -7, 3, 6, "#fff");
    });
  }
  pen.at({ y: TOP + THICK + climb }, () => {
    for (const [seat, x] of [34, 100, 260, 326].entries()) {
      pen.oval(x, 112, 26, 34, RECIPES[seat + 1].sponge);
      pen.at({ x, y: 62 + Math.sin(tick / 6 + seat) * 2 }, () => head(pen, LOOKS[seat]));
    }
    pen.box(0, 104, 360, 110, "#f2708f");
    for (const frill of range(9)) pen.box(frill * 40, 100, 40, 44, "#fff", 14);
    pen.shape("M76 0H284q-10 16-92 18v66l38 22H130l38-22V18Q86 16 76 0z", "#c9d6e6");
  });
}

export default {
  draw(pen, { layers, sliding, offcut, age, tick }) {
    const climb = Math.max(0, layers.length - 1 - Math.max(0, 1 - age / SETTLE)) * THICK;
    party(pen, climb, tick);
    for (let level = Math.max(0, layers.length - 9); level < layers.length; level += 1) {
      layer(pen, layers[level], TOP + climb - level * THICK, level);
    }
    if (offcut && age < 26) {
      const pose = { x: offcut.x, y: TOP + age * age * 0.5, turn: (offcut.x - 180) * age * 0.0008 };
      pen.at(pose, () => layer(pen, { ...offcut, x: 0 }, 0, layers.length - 1));
    }
    pen.at({ opacity: age / SETTLE }, () => {
      layer(pen, sliding, TOP - THICK - 8, layers.length);
      pen.disc(sliding.x, TOP - THICK - 14, 7, "#d81b4a");
      pen.line([sliding.x, TOP - THICK - 20, sliding.x + 5, TOP - THICK - 30], "#3f9a5f", 2);
    });
  },
  status: ({ layers }) => `Layer ${layers.length}`,
  effects: {
    perfect: { notes: tune("sine", 0.06, 880, 1109, 1760), sparks: "#ffe066" },
    trim: { notes: tune("triangle", 0.04, 587, 294), sparks: "#f5c877" },
    splat: { notes: tune("square", 0.08, 156, 104, 78), sparks: "#ff8fb1", shake: true },
  },
} satisfies View<CakeTower>;
