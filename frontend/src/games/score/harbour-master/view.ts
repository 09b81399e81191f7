import { caption } from "../../art/props";
import { ripples } from "../../art/water";
import { distance, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { BERTHS, type Boat, CRASHES, type Harbour } from "./rules";

const COLORS = ["#ff6257", "#ffd23f", "#c9a2ff"];
// A shape goes with each colour, for players who cannot tell the colours apart.
const BADGES = ["M0-7l8 13h-16z", "M-6-6h12v12h-12z", "M0-7a7 7 0 1 0 .1 0"];
const HULLS = [
  "M-19-11H6Q20-9 22 0Q20 9 6 11H-19Q-23 0-19-11",
  "M-23-12H15L25 0L15 12H-23z",
  "M-19-9Q8-13 25 0Q8 13-19 9z",
];

function quays(pen: Pen, tick: number): void {
  pen.backdrop("#1b7f9e", "#145f86");
  ripples(pen, 60, 490, 0, tick / 4);
  for (const y of [-10, 496]) {
    pen.box(-10, y + 5, 380, 58, "#00000033");
    pen.box(-10, y, 380, 58, "#cfc8b8");
    for (const crate of range(9)) {
      pen.at({ x: crate * 40 + 4, y: y + 18 + (crate % 2) * 6 }, () => {
        pen.box(0, 0, 32, 17, ["#4c7fb8", "#c9744a", "#6c9a6a"][crate % 3], 2);
        pen.curve("M7 3v11M13 3v11M19 3v11M25 3v11", "#00000033", 1.5);
      });
    }
  }
}

function berth(pen: Pen, kind: number, isWanted: boolean): void {
  const { x, y } = BERTHS[kind];
  pen.at({ x, y, turn: y > 270 ? Math.PI : 0 }, () => {
    if (isWanted) pen.glow(0, 0, 75, COLORS[kind]);
    pen.box(-28, -34, 56, 56, `${COLORS[kind]}55`, 6);
    pen.curve("M-32 18V-36M32 18V-36", "#8a5632", 9);
    for (const side of [-32, 32]) pen.disc(side, 18, 6, COLORS[kind]);
    pen.at({ y: -6, scale: 1.7 }, () => pen.shape(BADGES[kind], COLORS[kind]));
  });
}

function vessel(pen: Pen, boat: Boat, boats: Boat[]): void {
  const { x, y, kind, course, route, cleared } = boat;
  pen.canvas.setLineDash(cleared ? [] : [2, 8]);
  pen.line(
    [x, y, ...route.flatMap((spot) => [spot.x, spot.y])],
    cleared ? `${COLORS[kind]}bb` : "#fff",
    3,
  );
  pen.canvas.setLineDash([]);
  if (boats.some((other) => other !== boat && distance(other, boat) < 62))
    pen.glow(x, y, 48, "#ff2a1f");
  pen.at({ x, y, turn: Math.atan2(course.y, course.x) }, () => {
    pen.shape("M-16-8L-48-15L-36 0L-48 15L-16 8z", "#ffffff40");
    pen.shape(HULLS[kind], COLORS[kind]);
    pen.curve(HULLS[kind], "#ffffff", 2);
    pen.at({ x: -4, turn: Math.PI / 2, scale: 0.9 }, () => pen.shape(BADGES[kind], "#1d2b45"));
  });
}

export default {
  draw(pen, { tick, boats, guided, score }) {
    quays(pen, tick);
    for (const kind of range(BERTHS.length)) berth(pen, kind, guided?.kind === kind);
    for (const boat of boats) vessel(pen, boat, boats);
    if (score === 0) caption(pen, "Drag from a boat to its berth", 140);
  },
  status: ({ crashes }) => `Crashes: ${crashes} of ${CRASHES}`,
  effects: {
    horn: { notes: tune("sawtooth", 0.12, 117) },
    cleared: { notes: tune("sine", 0.04, 622, 932) },
    moored: { notes: tune("triangle", 0.09, 1245, 1245), sparks: "#ffffff" },
    crash: { notes: tune("square", 0.05, 117, 110, 62), sparks: "#ff9a3d", shake: true },
  },
} satisfies View<Harbour>;
