import { middleOf } from "../../boards/grid";
import { range } from "../../engine/exact";
import { tune, type View } from "../../engine/view";
import { KEYS, MOST_SLIPS, type Piano } from "./rules";

const COLORS = ["#ff7a7a", "#ffb35c", "#ffe873", "#7ee0a3", "#7cc4ff"];
const PITCHES = [523, 587, 659, 698, 784];
const LINE_Y = 370;

export default {
  draw(pen, { notes, tick, down }) {
    pen.backdrop("#0d1233", "#33407f");
    pen.glow(270, 80, 110, "#dfe6ff");
    pen.disc(270, 80, 30, "#f4f1dc");
    pen.shape(
      "M0 410V300h40v-50h36v70h40V220l20-30l20 30v90h50v-40h44v50h40V240h44v60h26v110z",
      "#141a44",
    );
    for (const key of range(5)) pen.line([key * 72, 0, key * 72, 410], "#ffffff22");
    pen.line([0, LINE_Y, 360, LINE_Y], "#e9c46a", 4);
    for (const { at, key } of notes.slice(0, 10)) {
      pen.at({ x: middleOf(KEYS, key).x, y: LINE_Y - (at - tick) * 5.5 }, () => {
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
