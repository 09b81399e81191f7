import type { Model } from "../buildings/model";
import { statue } from "../buildings/parts/grounds";
import { cycle, spread } from "../kit/arrange";
import { type Point, ring } from "../kit/Kit";
import { WHITE, windows } from "../kit/paints";
import { halfOval } from "../kit/shapes";
import { plot, SQUARE } from "./parts";

/** Painted with what its steel mirrors: the plaza below, the skyline, then the sky. */
const MIRRORED = [
  0x8e99ab, 0xdfe5ee, 0xffffff, 0xbfe0f7, 0xbfe0f7, 0xffffff, 0xdfe5ee, 0x8e99ab, 0x6b7588,
  0x59627a, 0x59627a, 0x6b7588,
];

export const cloudGate: Model = (kit, look) => {
  plot(kit, SQUARE);
  const slices = halfOval(2.5, 1, 16).map(([x, fullness]) => {
    const archway = 0.34 * Math.max(0, Math.cos(x * 1.9));
    const [top, foot] = [0.42 + 0.72 * fullness, 0.42 - 0.6 * fullness + archway * 1.7];
    const rim = ring([0, 0, 0], 1, MIRRORED.length, -Math.PI / 6);
    return rim.map(
      ([up, , deep]): Point => [
        -x,
        Math.max(0, (top + foot + up * (top - foot)) / 2),
        0.35 + deep * 0.7 * fullness,
      ],
    );
  });
  for (let slice = 1; slice < slices.length; slice += 1) {
    MIRRORED.forEach((color, side) => {
      const next = (side + 1) % MIRRORED.length;
      kit.face(
        [
          slices[slice - 1][side],
          slices[slice][side],
          slices[slice][next],
          slices[slice - 1][next],
        ],
        color,
      );
    });
  }
  [1.12, 1.68, 1.4, 1.96, 1.26].forEach((height, index) => {
    kit.box(
      [index * 0.45 - 0.9, 0, -1.25],
      [0.36, height, 0.36],
      windows(cycle(look.palette.walls, index)),
      WHITE,
    );
  });
  for (const x of spread(4, 1.6)) statue(kit, [x, 0, 1.35], 0.18, look.pick(look.palette.accents));
};
