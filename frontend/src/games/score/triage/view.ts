import { athlete } from "../../art/athlete";
import { neighbour } from "../../art/townsfolk";
import { mix, range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { type Patient, RED, SEATS, seatAt, type Triage } from "./rules";

const NURSE = { skin: "#7b4b2c", shirt: "#3fa7e0", shorts: "#3fa7e0" };
const COLOURS = ["#1f9e57", "#e08a00", "#d8243a"];
const DOOR = { x: 290, y: 90 };

/** The marks repeat the colour, for those who cannot tell them apart. */
function tag(pen: Pen, urgency: number, words: string): void {
  pen.box(-38, -15, 76, 30, COLOURS[urgency], 9);
  pen.text("!".repeat(urgency + 1), -30, 1, "#fff", { size: 18, align: "left" });
  pen.text(words, 32, 1, "#fff", { size: 20, align: "right" });
}

function ward(pen: Pen, tick: number): void {
  pen.backdrop("#eef6f7");
  for (const tile of range(42))
    if ((tile + Math.floor(tile / 6)) % 2)
      pen.box((tile % 6) * 60, 150 + Math.floor(tile / 6) * 60, 60, 60, "#dfedf0");
  pen.box(0, 0, 360, 156, "#a9dde0");
  pen.box(244, 40, 92, 116, "#2b6f8f", 8);
  pen.curve("M290 42v112", "#a9dde0");
  pen.shape("M285 8h10v9h9v10h-9v9h-10v-9h-9v-10h9z", "#fff");
  pen.box(12, 12, 112, 132, "#fff", 12);
  for (const [row, words] of ["1st", "2nd", "3rd"].entries())
    pen.at({ x: 68, y: 38 + row * 40 }, () => tag(pen, RED - row, words));
  pen.at({ x: 188, y: 162, scale: 1.15 }, () =>
    athlete(pen, NURSE, { hands: [-20, -46, 34, -70 + Math.sin(tick / 6) * 6] }),
  );
}

function patient(pen: Pen, { ticket, urgency }: Patient): void {
  pen.at({ y: -20 }, () => {
    neighbour(pen, ticket, urgency === 0 ? "happy" : "sad");
    if (urgency === RED) pen.line([-17, -8, 16, -16], "#fff", 8);
    if (urgency === 1) pen.line([3, 11, 22, 16], "#fff", 4);
  });
  pen.at({ y: 34 }, () => tag(pen, urgency, `${ticket}`));
}

export default {
  draw(pen, { tick, patients, called }) {
    ward(pen, tick);
    for (const seat of SEATS) {
      pen.at(seatAt(seat), () => {
        pen.curve("M-28 30v20M28 30v20", "#7d86a8", 5);
        pen.box(-34, -22, 68, 46, "#9cc2dd", 14);
        pen.box(-40, 18, 80, 16, "#7aa9cc", 8);
      });
    }
    for (const each of patients) {
      pen.at({ ...seatAt(each.seat), scale: Math.min(1, 0.6 + (tick - each.since) / 12) }, () =>
        patient(pen, each),
      );
    }
    if (!called || tick - called.at > 12) return;
    const [share, from] = [(tick - called.at) / 12, seatAt(called.seat)];
    pen.at(
      { x: mix(from.x, DOOR.x, share), y: mix(from.y, DOOR.y, share), opacity: 1.3 - share },
      () => patient(pen, called),
    );
  },
  status: ({ lives }) => `Mistakes left: ${Math.max(0, lives)}`,
  keys: () => SEATS.map(seatAt).map(({ x, y }) => ({ x: x - 38, y: y - 24 })),
  effects: {
    called: { notes: tune("sine", 0.06, 880, 698), sparks: "#3fa7e0" },
    alarm: { notes: tune("square", 0.07, 988, 494, 988), shake: true },
  },
} satisfies View<Triage>;
