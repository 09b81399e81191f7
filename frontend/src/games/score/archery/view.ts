import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { ARROWS, type Archery, FLIGHT, FULL_DRAW, targetAt, wobble } from "./rules";

const RINGS = ["#fdfbf3", "#33374a", "#3fa7e0", "#ee5448", "#ffd23f"];
const WOOD = "#8a5632";
const FLETCHING = "#ff5d8f";

function meadow(pen: Pen, { tick, wind }: Archery): void {
  pen.box(0, 0, 360, 240, pen.fade(0, 240, "#63bdf5", "#e3f6ff"));
  pen.glow(300, 60, 80, "#fff6c2");
  for (const [start, y] of [
    [40, 62],
    [250, 118],
  ]) {
    pen.at({ x: ((start + tick * 0.15) % 460) - 50, y }, () => {
      pen.shape("M-40 12a14 14 0 0 1 12-20a22 22 0 0 1 42-4a15 15 0 0 1 24 24z", "#ffffffdd");
    });
  }
  pen.shape("M0 215Q70 135 160 195Q260 125 360 190V250H0z", "#8fcf9b");
  for (const tree of range(11)) {
    pen.disc(tree * 37 - 4, 222 - (tree % 3) * 5, 24, tree % 2 ? "#3f9a5f" : "#4fae69");
  }
  pen.box(0, 230, 360, 310, pen.fade(230, 540, "#a5dc6f", "#58b04c"));
  for (const lane of [-2, 0, 2]) {
    const [far, near] = [180 + lane * 44, 180 + lane * 150];
    pen.polygon([far - 22, 230, far + 22, 230, near + 75, 540, near - 75, 540], "#ffffff1c");
  }
  pen.line([42, 330, 42, 200], "#f5f0e1", 4);
  const [reach, flutter] = [wind * 0.9, Math.sin(tick / 3) * 3];
  pen.polygon([42, 202, 42 + reach, 236 - Math.abs(wind) * 0.5 + flutter, 42, 224], "#ff8a3d");
}

function target(pen: Pen, state: Archery): void {
  const { x, y, radius } = targetAt(state.shot, state.tick);
  pen.at({ x, y, scale: radius / 70 }, () => {
    pen.oval(0, 104, 70, 10, "#00000026");
    pen.line([-46, 104, 0, -40, 46, 104], WOOD, 9);
    pen.disc(0, 0, 78, "#e2b964");
    for (const [ring, color] of RINGS.entries()) {
      pen.disc(0, 0, 70 - ring * 14, color);
      pen.ring(0, 0, 63 - ring * 14, "#00000022", 1);
    }
    for (const arrow of state.stuck) {
      pen.at({ x: arrow.x * 70, y: arrow.y * 70 }, () => {
        pen.line([0, 0, 5, 11], WOOD, 2.5);
        pen.curve("M1 14l4-3l5 1", FLETCHING, 3);
      });
    }
  });
}

function bow(pen: Pen, { drawn, arrow, sight }: Archery): void {
  const pull = 34 * Math.min(1, drawn / FULL_DRAW);
  pen.at({ x: 180, y: 470, turn: (sight.x - 180) / 500 }, () => {
    pen.line([-118, 22, 0, 22 + pull, 118, 22], "#fffbe9", 2);
    pen.curve("M-128 14Q-112 30-90 6Q0-62 90 6Q112 30 128 14", WOOD, 10);
    pen.box(-20, -36, 40, 16, "#4b2f1f", 6);
    if (!arrow) pen.at({ y: pull - 78 }, () => shaft(pen));
  });
}

function shaft(pen: Pen): void {
  pen.line([0, 0, 0, 100], "#f0d9a8", 4);
  pen.shape("M0-16l7 18h-14z", "#5c6378");
  pen.shape("M0 72l10 12v18l-10-9l-10 9v-18z", FLETCHING);
}

function aim(pen: Pen, { drawn, sight }: Archery): void {
  const color = wobble(drawn) < 6 ? "#2bff9c" : "#ffffff";
  pen.ring(sight.x, sight.y, 13, "#00000066", 6);
  pen.ring(sight.x, sight.y, 13, color, 3, 0, 2 * Math.PI * Math.min(1, drawn / FULL_DRAW));
  pen.disc(sight.x, sight.y, 2.5, "#22263a");
}

function windGauge(pen: Pen, wind: number): void {
  pen.box(115, 16, 130, 44, "#22263a99", 14);
  pen.text(wind === 0 ? "No wind" : "Wind", 180, 30, "#fff", { size: 13 });
  pen.line([180, 47, 180 + wind, 47], "#ffd23f", 5);
  pen.disc(180, 47, 4, "#fff");
}

export default {
  draw(pen, state) {
    meadow(pen, state);
    target(pen, state);
    bow(pen, state);
    const { arrow } = state;
    if (arrow && arrow.age < FLIGHT) {
      const flown = arrow.age / FLIGHT;
      const y = mix(400, arrow.y, flown) - 50 * Math.sin(flown * Math.PI);
      pen.at({ x: mix(180, arrow.x, flown), y, scale: 1 - 0.85 * flown }, () => shaft(pen));
    }
    if (state.drawn > 0) aim(pen, state);
    windGauge(pen, state.wind);
  },
  status: ({ shot }) => `Arrow ${Math.min(shot + 1, ARROWS)} of ${ARROWS}`,
  effects: {
    steady: { notes: tune("sine", 0.04, 740) },
    loose: { notes: tune("sawtooth", 0.025, 196, 147) },
    hit: { notes: tune("triangle", 0.05, 110, 440), sparks: "#e2b964" },
    bullseye: { notes: tune("triangle", 0.07, 659, 880, 1319), sparks: "#ffd23f", shake: true },
    miss: { notes: tune("sine", 0.1, 220, 165) },
  },
} satisfies View<Archery>;
