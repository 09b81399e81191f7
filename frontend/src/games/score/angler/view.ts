import { head, LOOKS } from "../../art/folk";
import { caption, meter } from "../../art/props";
import { clouds, fish, swell, weeds } from "../../art/water";
import type { Point } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Angler, type Fish, LINES, SPECIES, SURFACE, WARNING } from "./rules";

const SCALES = ["#c9e4ec", "#8fd66b", "#ff9a5c", "#ffd23f"];

function lake(pen: Pen, tick: number): void {
  pen.box(0, 0, 360, 170, pen.fade(0, 170, "#f7a8a0", "#ffe9b8"));
  pen.disc(285, 118, 30, "#fff6d8");
  clouds(pen, 62, tick / 6);
  pen.shape("M0 165V110l60-34l70 56l60-26l70 40l100-22v41z", "#9a7fa8");
  swell(pen, SURFACE, tick / 14, "#3fb0ab", "#16606f", "#0d3047");
  weeds(pen, 540, "#1f7a5c", tick);
  pen.shape("M0 540v-14q90-18 180-2t180-6v22z", "#35484a");
}

function boat(pen: Pen, tick: number, tip: Point): void {
  pen.curve(`M92 132Q140 70 ${tip.x} ${tip.y}`, "#4b2f1f", 3.5);
  pen.at({ x: 72, y: 152 + Math.sin(tick / 14) * 2 }, () => {
    pen.box(-14, -34, 28, 38, "#e8584a", 11);
    pen.line([4, -24, 22, -21], LOOKS[0].skin, 7);
    pen.at({ y: -44, scale: 0.62 }, () => head(pen, LOOKS[0]));
    pen.shape("M-25-50L0-69L25-50z", "#f0cd7a");
    pen.shape("M-58-8H62Q46 18 24 18H-36Q-54 14-58-8", "#8a5632");
    pen.line([-57, -7, 60, -7], "#fbe8c8", 4);
  });
}

function swim(pen: Pen, { x, y, kind, speed }: Fish, wag: number, turn = 0): void {
  const pose = {
    x,
    y,
    scale: 0.75 + kind * 0.27,
    mirror: speed < 0,
    turn: turn * Math.sign(speed),
  };
  pen.at(pose, () => fish(pen, SCALES[kind], wag));
}

function struggle(pen: Pen, { calm, tension, tick }: Angler, prey: Fish, tip: Point): void {
  const color = tension > 0.78 ? "#ff5448" : tension > 0.5 ? "#ffd23f" : "#8fe3ff";
  const sag = `${(tip.x + prey.x) / 2 - 40 * (1 - tension)} ${(tip.y + prey.y) / 2}`;
  pen.curve(`M${tip.x} ${tip.y}Q${sag} ${prey.x} ${prey.y}`, color, 2);
  if (calm <= WARNING) pen.glow(prey.x, prey.y, 70, calm > 0 ? "#ffd23f" : "#ff3b30");
  swim(pen, prey, Math.sin(tick) * 5, calm > 0 ? -0.9 : 0.5 + Math.sin(tick) * 0.3);
  meter(pen, 22, tension, color, "Line");
  caption(
    pen,
    calm > WARNING ? "Hold to reel" : "Let go!",
    50,
    calm > WARNING ? "#fff" : "#ffd23f",
  );
}

export default {
  draw(pen, state) {
    const { hooked, tick } = state;
    const tip = { x: 190, y: 78 + (hooked ? Math.round(state.tension * 46) : 0) };
    lake(pen, tick);
    boat(pen, tick, tip);
    pen.at({ opacity: hooked ? 0.25 : 1 }, () => {
      for (const swimmer of state.shoal) {
        swim(pen, swimmer, Math.sin(tick / 4) * 3);
        pen.text(
          `${SPECIES[swimmer.kind].points}`,
          swimmer.x,
          swimmer.y - 24 - swimmer.kind * 4,
          "#fff",
        );
      }
    });
    if (hooked) struggle(pen, state, hooked, tip);
    else caption(pen, "Tap a fish. Big ones pull harder.", 28);
  },
  status: ({ lines }) => `Lines: ${lines} of ${LINES}`,
  effects: {
    bite: { notes: tune("sine", 0.05, 330, 520), sparks: "#bff3ff" },
    click: { notes: tune("square", 0.008, 1400) },
    stir: { notes: tune("triangle", 0.06, 196, 233, 196) },
    snap: { notes: tune("sawtooth", 0.03, 1200, 300, 110), shake: true },
    landed: { notes: tune("triangle", 0.08, 392, 494, 587, 784), sparks: "#ffd23f" },
  },
} satisfies View<Angler>;
