import { spread } from "./arrange";
import type { Kit, Paint, Point } from "./Kit";

/** Each letter is pen strokes between the keys of a number pad: 7 is top left, 3 bottom right. */
const STROKES: Record<string, string> = {
  A: "1793 46",
  G: "971365",
  B: "178631 46",
  C: "9713",
  D: "178621",
  E: "9713 45",
  F: "971 45",
  H: "17 39 46",
  I: "28",
  J: "9314",
  K: "17 943",
  L: "713",
  M: "17593",
  N: "1739",
  O: "17931",
  P: "17964",
  R: "179643",
  S: "974631",
  T: "79 82",
  U: "7139",
  V: "729",
  W: "71539",
  Y: "759 52",
  "6": "971364",

  " ": "",
};

/** A sign's words, centred above `at` and read from +z. */
export function lettering(kit: Kit, words: string, [x, y, z]: Point, height: number, paint: Paint) {
  const offsets = spread(words.length, (words.length - 1) * height * 0.88);
  [...words].forEach((letter, index) => {
    if (!(letter in STROKES)) throw new Error(`Signs have no letter "${letter}".`);
    kit.place({ at: [x + offsets[index], y, z], scale: height }, () => {
      for (const stroke of STROKES[letter].split(" ")) drawStroke(kit, stroke, paint);
    });
  });
}

const PEN = 0.19;

function drawStroke(kit: Kit, stroke: string, paint: Paint) {
  const keys = [...stroke].map((key) => Number(key) - 1);
  const stops = keys.map((key) => [((key % 3) - 1) * 0.26, 0.1 + Math.floor(key / 3) * 0.4]);
  for (let index = 1; index < stops.length; index += 1) {
    const [x, y] = stops[index - 1];
    const [across, up] = [stops[index][0] - x, stops[index][1] - y];
    kit.place({ at: [x, y, 0], roll: Math.atan2(-across, up) }, () => {
      kit.panel([0, -PEN / 2, 0], PEN, Math.hypot(across, up) + PEN, paint);
    });
  }
}
