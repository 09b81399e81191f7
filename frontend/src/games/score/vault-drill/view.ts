import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { HOT, LAYER, MOST_WATER, type VaultDrill } from "./rules";

const TIP_Y = 230;
const FACES = {
  brick: ["#c4623f", "#8c3f28", "M0 21H90M0 43H90M20 0V21M65 21V43M20 43V64"],
  concrete: ["#b5b0a3", "#8a8578", "M12 14l6 3M50 24l7-3M30 46l4 4M72 50h5M76 10l2 4"],
  steel: ["#4f6685", "#9db4d1", "M0 4H90M0 60H90M8 12L45 52L82 12"],
  pipe: ["#2b9fd1", "#b5ecff", "M0 14H90M4 2V62M20 40q12-12 24 0t24 0"],
};

function wall(pen: Pen, { layers, depth }: VaultDrill): void {
  const first = Math.max(0, Math.floor(depth / LAYER) - 4);
  for (const [offset, stuff] of layers.slice(first, first + 10).entries()) {
    const [color, detail, pattern] = FACES[stuff];
    const y = TIP_Y + (first + offset) * LAYER - depth;
    pen.box(0, y, 360, LAYER + 1, color);
    for (const tile of range(4)) pen.at({ x: tile * 90, y }, () => pen.curve(pattern, detail, 3));
    pen.line([0, y, 360, y], "#00000055", 3);
    pen.text(stuff === "pipe" ? "water" : stuff, 12, y + 32, "#fff", {
      align: "left",
      outline: "#20202c",
    });
  }
  pen.box(154, Math.max(-20, TIP_Y - depth), 52, Math.min(depth, TIP_Y + 20), "#1c1620", 14);
}

function drill(pen: Pen, { heat, tick, drilling }: VaultDrill): void {
  const spin = drilling ? (tick * 5) % 16 : 0;
  if (heat > 0.3) pen.glow(0, -10, heat * 90, "#ff7a2d");
  pen.shape(
    "M-15-110H15V-22L0 0L-15-22z",
    pen.fade(-110, 0, "#cfd8e3", heat > HOT ? "#ff5a2d" : "#aab4c2"),
  );
  for (const flute of range(5))
    pen.line([-13, -100 + flute * 16 + spin, 13, -112 + flute * 16 + spin], "#49525f", 4);
  pen.line([-74, -176, 74, -176], "#20202c", 18);
  pen.shape("M-26-126H26L18-100H-18z", "#20202c");
  pen.box(-44, -204, 88, 82, pen.fade(-204, -122, "#ffd23f", "#f09a1e"), 20);
  pen.curve("M-22-180h44M-22-166h44M-22-152h44", "#8a5210", 5);
  if (!drilling) return;
  for (const spark of range(8)) {
    const flown = ((tick + spark * 3) % 9) * 7;
    pen.at({ turn: (spark - 3.5) * 0.42 }, () =>
      pen.line([0, -flown - 12, 0, -flown - 20], "#fff0a0", 2.5),
    );
  }
}

function thermometer(pen: Pen, { heat, water }: VaultDrill): void {
  pen.box(284, 40, 64, 390, "#161226dd", 26);
  pen.box(300, 60, 32, 240, "#4b5070", 8);
  pen.box(300, 60, 32, 240 * (1 - HOT), pen.fade(60, 137, "#ff2d2d", "#ffb938", "#ffb938"), 8);
  pen.box(311, 300 - 240 * heat, 10, 240 * heat + 2, "#fff", 5);
  pen.line([294, 300 - 240 * heat, 338, 300 - 240 * heat], "#fff", 5);
  pen.text("Fast", 254, 110, "#ffb938", { outline: "#161226" });
  for (const drop of range(MOST_WATER)) {
    pen.at({ x: 316, y: 332 + drop * 34 }, () =>
      pen.shape("M0-15C18 6 8 13 0 13S-18 6 0-15", drop < water ? "#5fd4ff" : "#4b5070"),
    );
  }
}

export default {
  draw(pen, state) {
    pen.backdrop("#2a2340", "#6a5578");
    wall(pen, state);
    const judder = state.drilling ? Math.sin(state.tick * 2.4) * 2 : 0;
    pen.at({ x: 180 + judder, y: TIP_Y - state.refitting - (state.drilling ? 0 : 8) }, () =>
      drill(pen, state),
    );
    thermometer(pen, state);
  },
  status: ({ bits }) => `Bits ${bits}`,
  effects: {
    grind: { notes: tune("sawtooth", 0.05, 65) },
    scream: { notes: tune("sawtooth", 0.05, 131) },
    through: { notes: tune("triangle", 0.04, 98, 392), sparks: "#d8c9a8" },
    steam: { notes: tune("sine", 0.02, 3136, 2637, 2960, 2217), sparks: "#d7f4ff" },
    snap: { notes: tune("square", 0.04, 1760, 98, 62), sparks: "#ff5a2d", shake: true },
  },
} satisfies View<VaultDrill>;
