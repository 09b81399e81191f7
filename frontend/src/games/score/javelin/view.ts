import { athlete, sprinting } from "../../art/athlete";
import { caption } from "../../art/sportsGround";
import { clouds } from "../../art/water";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { FLIGHT, FOUL_LINE, type Javelin, MARKS, THROWS, WIND_UP } from "./rules";

const KIT = { skin: "#5e3b26", shirt: "#fff", shorts: "#d8313f" };
const GROUND = 430;
const METRE = 14;

function highlands(pen: Pen, camera: number): void {
  pen.backdrop("#8fb4cf", "#dfeaf0", "#f4f6ee", "#f4f6ee");
  clouds(pen, 90, camera / 20);
  pen.at({ x: -camera / 30 }, () => {
    pen.shape("M-20 370L50 220l50 50l70-110l80 120l60-70l170 160z", "#7f94a8");
    pen.shape("M170 160l26 39l-18-6l-10 14l-10-14l-14 8z", "#fff");
    pen.shape("M-20 370V320q90-50 180-10q110-70 320 30v30z", "#6f9a6a");
    pen.shape("M226 304v-62h8v7h7v-7h8v30h34v-42h8v7h8v-7h8v76z", "#596273");
    pen.shape("M295 230v-24l18 7l-16 6v11z", "#d8313f");
    pen.curve("M237 262v6M295 250v7M266 292v8", "#ffe14d", 5);
  });
  pen.box(0, 362, 360, 178, pen.fade(362, 540, "#7cb85a", "#3f8446"));
  for (const tent of range(4)) {
    pen.at({ x: 460 - ((camera / 4 + tent * 140 + 60) % 560), y: 372 }, () => {
      pen.shape("M-34 0v-26l34-24l34 24V0z", "#fffaf0");
      pen.shape("M-38-24L0-52L38-24z", tent % 2 ? "#2f6fc4" : "#d8313f");
      pen.shape("M-10 0L0-22L10 0z", "#596273");
    });
  }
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
    highlands(pen, tip);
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
    land: { notes: tune("triangle", 0.07, 98, 440, 587), sparks: "#7cb85a", shake: true },
  },
} satisfies View<Javelin>;
