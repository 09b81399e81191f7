import { caption } from "../../art/props";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import {
  type CoconutShy,
  FLIGHT,
  GONG,
  gongAt,
  type Piece,
  ROPE_TOP,
  SHELF,
  STALLS,
  slideAt,
} from "./rules";

const LABELS = ["#ee5448", "#3fa7e0", "#ffb52e"];

function booth(pen: Pen, tick: number): void {
  for (const fold of range(9)) pen.box(fold * 40, 0, 40, 420, fold % 2 ? "#17505c" : "#1b5f6b");
  pen.glow(180, 240, 200, "#ffe9ad");
  for (const stripe of range(8)) {
    pen.at({ x: stripe * 45 }, () =>
      pen.shape("M0 0H45V52a22.5 22.5 0 0 1-45 0z", stripe % 2 ? "#fff6e5" : "#e8463c"),
    );
    pen.disc(stripe * 45, 74, 5, (stripe + Math.floor(tick / 12)) % 2 ? "#fff3a8" : "#c98f3a");
  }
  pen.box(0, 400, 360, 140, pen.fade(400, 540, "#d9b45f", "#a87c35"));
  for (const straw of range(26)) {
    pen.at({ x: (straw * 83) % 360, y: 405 + straw * 3, turn: straw }, () =>
      pen.line([-8, 0, 8, 0], "#f5dc8f"),
    );
  }
  pen.box(-10, 482, 380, 70, "#b5352e", 10);
  pen.box(-10, 476, 380, 14, "#fff6e5", 6);
}

const PIECES: Record<Piece["kind"], (pen: Pen, label: string) => void> = {
  tin(pen, label) {
    pen.box(-17, -20, 34, 41, "#dfe4ee", 4);
    pen.box(-17, -13, 34, 27, label);
    pen.disc(0, 0, 7, "#fff6e5");
    pen.box(-13, -20, 4, 41, "#ffffff55");
  },
  iron(pen) {
    pen.shape("M-13-20H13L18 21H-18z", "#2b2d3a");
    pen.text("50", 0, 3, "#9aa0b5");
  },
  coconut(pen) {
    pen.oval(0, 2, 18, 19, "#7a4524");
    pen.curve("M-12 6q1 6 5 9M0 10v8M12 6q-1 6-5 9M-3-17l-2-5M2-17l3-5", "#b07a48", 2);
    pen.curve("M-6-7h.1M6-7h.1M0 1h.1", "#2e170a", 6);
  },
  teapot(pen) {
    pen.at({ y: 4, scale: 0.82 }, () => {
      pen.curve("M-13 0c-14-4-12 16 0 13M12 12q9-2 9-14", "#fff", 4);
      pen.oval(0, 7, 16, 14, "#fff");
      pen.disc(0, -9, 4, "#3f6fe0");
      pen.curve("M-10-2H10M-7 9q7 7 14 0", "#3f6fe0", 2.5);
    });
  },
};

function shelf(pen: Pen, { pieces, tick }: CoconutShy): void {
  pen.curve(`M80 ${SHELF}V420M280 ${SHELF}V420`, "#6b4226", 12);
  pen.box(40, SHELF, 280, 14, "#b57c45", 4);
  for (const [index, { x, y, kind, fell }] of pieces.entries()) {
    const age = fell === null ? 0 : tick - fell;
    const way = ((index * 7) % 5) - 2.2;
    const pose = { x: x + way * age, y: y - age * 4 + age * age * 0.4, turn: way * age * 0.1 };
    if (age < 30)
      pen.at({ ...pose, opacity: 3 - age / 10 }, () => PIECES[kind](pen, LABELS[index % 3]));
  }
}

function woodenBall(pen: Pen, x: number, y: number, radius: number): void {
  pen.disc(x, y, radius, "#ffd98f");
  pen.ring(x, y, radius * 0.6, "#e8463c", radius / 4);
}

export default {
  draw(pen, state) {
    const { ball, sight, stall, tick, balls } = state;
    booth(pen, tick);
    pen.at({ x: slideAt(stall, tick) }, () => shelf(pen, state));
    const gong = gongAt(stall, tick);
    if (gong) {
      pen.line([180, ROPE_TOP, gong.x, gong.y], "#f5dc8f", 3);
      pen.disc(gong.x, gong.y, GONG, "#a8701c");
      pen.disc(gong.x, gong.y, GONG - 4, "#ffcb47");
      pen.ring(gong.x, gong.y, 8, "#a8701c", 3);
    }
    for (const spare of range(balls - (ball ? 1 : 0))) woodenBall(pen, 180 + spare * 46, 458, 19);
    if (ball && ball.age <= FLIGHT) {
      const share = ball.age / FLIGHT;
      woodenBall(
        pen,
        mix(180, ball.x, share),
        mix(458, ball.y, share) - Math.sin(share * Math.PI) * 80,
        22 - share * 10,
      );
    }
    if (sight) {
      pen.ring(sight.x, sight.y, 13, "#1d2033", 7);
      pen.ring(sight.x, sight.y, 13, "#fff", 3);
    }
    caption(pen, stall < 2 ? "Hit low, between two tins" : "Coconut +6 · Teapot -8", 514);
  },
  status: ({ stall }) => `Stack ${stall + 1} of ${STALLS}`,
  effects: {
    throw: { notes: tune("sine", 0.03, 294, 220) },
    gong: { notes: tune("sine", 0.4, 147), shake: true },
    miss: { notes: tune("sine", 0.06, 104) },
    clatter: { notes: tune("square", 0.045, 523, 370, 587, 311, 440, 262), shake: true },
    smash: {
      notes: tune("sawtooth", 0.025, 2093, 1661, 2349, 1397),
      sparks: "#ffffff",
      shake: true,
    },
    cleared: { notes: tune("triangle", 0.08, 392, 523, 659, 523, 784), sparks: "#ffb52e" },
  },
} satisfies View<CoconutShy>;
