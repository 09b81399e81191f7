import type { Look } from "../buildings/model";
import { LAID } from "../buildings/parts/grounds";
import { around, spread } from "../kit/arrange";
import type { Kit } from "../kit/Kit";
import { shade } from "../kit/paints";
import { tree } from "../props/trees";

/** Everything here fills a square of 2 by 2 tiles round the origin. */
export const FIELD_TILES = 2;

export function cropField(kit: Kit, { palette, pick }: Look, crops: readonly number[]) {
  const crop = pick(crops);
  kit.flat([0, LAID, 0], 1.8, 1.8, palette.soil);
  for (const z of spread(6, 1.45)) kit.roof([0, LAID, z], [1.7, 0.06, 0.24], crop);
}

export function meadow(kit: Kit, { pick }: Look, crops: readonly number[]) {
  const crop = pick(crops);
  spread(6, 1.5).forEach((z, swathe) => {
    kit.flat([0, LAID, z], 1.8, 0.3, shade(crop, swathe % 2 ? 1 : 0.86));
  });
}

/** Two sides only: the neighbouring fields bring the others. */
export function hedges(kit: Kit, { palette }: Look) {
  const leaves = shade(palette.leaves[0], 0.75);
  kit.box([0, 0, 0.94], [1.96, 0.1, 0.08], leaves);
  kit.box([0.94, 0, -0.05], [0.08, 0.1, 1.5], leaves);
}

export function herd(kit: Kit, { random }: Look, animal: (kit: Kit) => void) {
  for (const x of spread(2, 0.8)) {
    kit.place({ at: [x, 0, random() - 0.5], turn: random() * 2 * Math.PI, scale: 1.3 }, () =>
      animal(kit),
    );
  }
}

export function copse(kit: Kit, look: Look) {
  around(kit, 4, () =>
    tree(
      kit,
      look,
      [look.random() * 0.4, 0, 0.25 + look.random() * 0.35],
      1.2 + look.random() * 0.7,
    ),
  );
}
