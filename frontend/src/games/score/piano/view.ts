import { middleOf, middlesOf } from "../../boards/grid";
import { range } from "../../engine/exact";
import type { Pen } from "../../engine/Pen";
import { tune, type View } from "../../engine/view";
import { KEYS, MOST_SLIPS, type Piano } from "./rules";

const COLORS = ["#ff7a7a", "#ffb35c", "#ffe873", "#7ee0a3", "#7cc4ff"];
const PITCHES = [523, 587, 659, 698, 784];
const LINE_Y = 370;

/** A page of music on the piano's desk, with a lane above each key. */
function score(pen: Pen, down: number): void {
  pen.backdrop("#f3e3bf", "#fffaf0");
  for (const stave of range(4)) {
    pen.at({ y: 30 + stave * 84 }, () => {
      pen.curve("M0 0H360M0 9H360M0 18H360M0 27H360M0 36H360", "#8a563226", 1.5);
      pen.curve(
        "M20 50q10 6 9-6L22-4q0-14 7-8q3 10-10 24q-10 16 6 20q14-2 8-13q-10-6-11 5",
        "#8a563255",
        2.5,
      );
    });
  }
  for (const key of range(5)) {
    const foot = COLORS[key] + (key === down ? "ee" : "66");
    pen.box(key * 72 + 3, 0, 66, 410, pen.fade(60, 410, `${COLORS[key]}00`, foot));
  }
  pen.line([0, LINE_Y, 360, LINE_Y], "#7a5410", 9);
  pen.line([0, LINE_Y, 360, LINE_Y], "#ffc933", 5);
}

export default {
  draw(pen, { notes, tick, down }) {
    score(pen, down);
    for (const { at, key } of notes.slice(0, 10)) {
      pen.at({ x: middleOf(KEYS, key).x, y: LINE_Y - (at - tick) * 5.5 }, () => {
        pen.box(-32, -23, 64, 47, "#141a44", 18);
        pen.box(-30, -21, 60, 42, COLORS[key], 16);
        pen.oval(-4, 8, 8, 6, "#141a44");
        pen.curve("M3 8V-14q3 7 10 8", "#141a44", 3);
      });
    }
    pen.box(0, 404, 360, 136, "#120c10");
    for (const key of range(5)) {
      pen.box(
        key * 72 + 2,
        418,
        68,
        key === down ? 120 : 114,
        key === down ? COLORS[key] : "#fbf7ec",
        7,
      );
      pen.text("CDEFG"[key], key * 72 + 36, 508, "#33407f", { size: 20 });
    }
    for (const x of [72, 144, 288, 360]) pen.box(x - 15, 414, 30, 62, "#1d1820", 5);
    pen.line([0, 416, 360, 416], "#b81f45", 6);
  },
  status: ({ slips }) => `Slips ${slips} of ${MOST_SLIPS}`,
  keys: () => middlesOf(KEYS).map(({ x }) => ({ x, y: 470 })),
  effects: {
    ...Object.fromEntries(
      PITCHES.map((hertz, key) => [
        `key${key}`,
        { notes: tune("triangle", 0.22, hertz), sparks: COLORS[key] },
      ]),
    ),
    slip: { notes: tune("triangle", 0.02, 139, 147) },
  },
} satisfies View<Piano>;
