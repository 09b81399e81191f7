import { athlete, sprinting } from "../../art/athlete";
import { caption } from "../../art/sportsGround";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { FLIGHT, FOUL_LINE, type Javelin, MARKS, THROWS, WIND_UP } from "./rules";

const KIT = { skin: "#5e3b26", shirt: "#fff", shorts: "#d8313f" };
const GROUND = 430;
const METRE = 14;

function savanna(pen: Pen, camera: number): void {
  pen.backdrop("#6d4fb3", "#f58f6c", "#ffe08a", "#ffe08a");
  pen.disc(270, 250, 52, "#fff3c4");
  pen.at({ x: -camera / 30 }, () => {
    pen.shape("M-20 370L130 210h64L380 370z", "#a5629a");
    pen.shape("M130 210h64l30 26l-30-6l-16 14l-18-14l-22 12l-32-4z", "#ffeef2");
  });
  for (const tree of range(3)) {
    pen.at({ x: 480 - ((camera / 4 + tree * 190 + 60) % 570), y: 366 }, () => {
      pen.curve("M0 0v-30l-18-22M0-30l20-24", "#59324f", 5);
      pen.shape("M-50-48q50-40 100 0z", "#59324f");
    });
  }
  pen.box(0, 362, 360, 178, pen.fade(362, 540, "#c9b04c", "#7f9140"));
}

function runway(pen: Pen, { marksUsed }: Javelin): void {
  pen.box(-200, GROUND - 26, FOUL_LINE + 200, 52, "#b5523a");
  pen.box(WIND_UP, GROUND - 26, FOUL_LINE - WIND_UP, 52, "#3b8fe0");
  pen.line([FOUL_LINE, GROUND - 26, FOUL_LINE, GROUND + 26], "#fff", 8);
  for (const [index, x] of MARKS.entries()) {
    pen.oval(x, GROUND, 24, 15, index < marksUsed ? "#ffffff44" : "#ffe14d");
  }
  for (const post of range(10)) {
    const x = FOUL_LINE + (post + 1) * 10 * METRE;
    pen.line([x + 14, 380, x - 14, 480], "#fff9", 3);
    pen.text(`${(post + 1) * 10} m`, x - 16, 496, "#fff");
  }
}

function spear(pen: Pen): void {
  pen.line([-50, 0, 56, 0], "#2b2145", 4);
  pen.line([-8, 0, 8, 0], "#39e6f0", 6);
  pen.shape("M54-4l18 4l-18 4z", "#fff");
}

function thrower(pen: Pen, { run, flight, angle, bestAngle }: Javelin): void {
  pen.at({ x: run, y: GROUND + 4, scale: 1.1 }, () => {
    athlete(pen, KIT, { ...sprinting(flight ? 1.5 : run / 14), hands: [-20, -92, 26, -56] });
    if (flight) return;
    pen.at({ x: -20, y: -94 }, () => {
      if (run > MARKS[3]) {
        pen.ring(0, 0, 92, "#2b214566", 14, -1.5, 0);
        pen.ring(0, 0, 92, "#3fe88a", 14, -bestAngle - 0.07, -bestAngle + 0.07);
      }
      pen.at({ turn: -angle }, () => spear(pen));
    });
  });
}

export default {
  draw(pen, state) {
    const { flight, run, angle } = state;
    const flown = flight ? Math.min(1, flight.age / FLIGHT) : 0;
    const tip = run + (flight?.metres ? (FOUL_LINE - run + flight.metres * METRE) * flown : 0);
    savanna(pen, tip);
    pen.at({ x: 100 + flown * 70 - tip }, () => {
      runway(pen, state);
      thrower(pen, state);
      if (!flight?.metres) return;
      const y = 330 + 60 * flown - 4 * flown * (1 - flown) * flight.metres * 2.8;
      pen.at({ x: tip, y, turn: angle * (2 * flown - 1) }, () => spear(pen));
    });
    pen.box(70, 20, 220, 30, "#22263a99", 15);
    pen.text("Speed", 102, 36, "#fff", { size: 14 });
    pen.line([136, 35, 137 + 138 * state.pace, 35], "#ffe14d", 12);
    if (!flight)
      caption(
        pen,
        run < MARKS[3] + 30 ? "Tap on each yellow mark" : "Hold, and let go in the green",
        510,
      );
  },
  status: ({ thrown }) => `Throw ${Math.min(thrown + 1, THROWS)} of ${THROWS}`,
  effects: {
    stride: { notes: tune("triangle", 0.03, 220, 330) },
    trip: { notes: tune("square", 0.06, 131, 123) },
    throw: { notes: tune("sine", 0.05, 294, 440, 659, 988) },
    land: { notes: tune("triangle", 0.07, 98, 440, 587), sparks: "#c9b04c", shake: true },
  },
} satisfies View<Javelin>;
