import { QUARTER_TURN, spread } from "../kit/arrange";
import { type Kit, type Point, rectangle } from "../kit/Kit";
import { IRON, PINK, WHITE, WOOD } from "../kit/paints";
import { beam, blob, cone, lathe } from "../kit/shapes";

/** Legs taper to the ground, which takes half the triangles of a rod. */
function body(kit: Kit, size: Point, legHeight: number, coat: number, legs: number) {
  for (const [x, , z] of rectangle([0, 0, 0], size[0] * 0.6, size[2] * 0.7)) {
    lathe(
      kit,
      [x, 0, z],
      [
        [0, -0.01],
        [size[0] * 0.26, legHeight],
      ],
      3,
      legs,
    );
  }
  kit.box([0, legHeight, 0], size, coat);
}

export function sheep(kit: Kit) {
  body(kit, [0.06, 0.04, 0.08], 0.035, WHITE, IRON);
  kit.place({ at: [0, 0.07, 0], tilt: QUARTER_TURN }, () =>
    blob(kit, [0, 0, 0], [0.052, 0.075], 5, WHITE),
  );
  kit.box([0, 0.07, 0.07], [0.04, 0.042, 0.045], IRON);
}

export function goat(kit: Kit) {
  body(kit, [0.05, 0.045, 0.11], 0.05, WOOD, IRON);
  kit.box([0, 0.09, 0.065], [0.03, 0.035, 0.055], WHITE);
  for (const x of [-0.01, 0.01]) cone(kit, [x, 0.125, 0.05], [0.007, 0.035], 3, IRON);
}

export function cow(kit: Kit) {
  body(kit, [0.085, 0.075, 0.18], 0.055, WHITE, WHITE);
  kit.box([0, 0.075, -0.025], [0.09, 0.058, 0.06], IRON);
  kit.box([0, 0.095, 0.11], [0.052, 0.05, 0.06], IRON);
  kit.panel([0, 0.095, 0.142], 0.052, 0.025, PINK);
}

export function giraffe(kit: Kit) {
  const coat = 0xf2b74f;
  body(kit, [0.07, 0.08, 0.16], 0.17, coat, coat);
  beam(kit, [0, 0.22, 0.05], [0, 0.45, 0.13], 0.042, coat);
  kit.box([0, 0.44, 0.15], [0.034, 0.034, 0.08], coat);
  for (const x of [-0.01, 0.01]) cone(kit, [x, 0.474, 0.125], [0.007, 0.035], 3, WOOD);
  for (const turn of [-QUARTER_TURN, QUARTER_TURN]) {
    kit.place({ turn }, () => {
      spread(3, 0.1).forEach((x, index) => {
        kit.panel([x, 0.18 + (index % 2) * 0.03, 0.037], 0.03, 0.03, WOOD);
      });
    });
  }
}
