import type { Look } from "../buildings/model";
import { around } from "../kit/arrange";
import { type Kit, type Point, ring } from "../kit/Kit";
import { shade } from "../kit/paints";
import { lathe, type Pair } from "../kit/shapes";
import { REGIONS } from "./regions";

const MOUNTAINS = 26;

export function drawHill(kit: Kit, { palette, random }: Look, radius: number) {
  kit.place({ turn: random() * Math.PI }, () => {
    const height = radius * (0.22 + random() * 0.14);
    const profile: Pair[] = [
      [radius, 0],
      [radius * 0.62, height * 0.65],
      [radius * 0.28, height * 0.94],
      [0, height],
    ];
    lathe(kit, [0, 0, 0], profile, 7, shade(palette.grass, 0.7 + random() * 0.2));
  });
}

/** A ring of the country's mountains, between `radius` and 1.4 times as far out. */
export function drawHorizon(kit: Kit, { country, random }: Look, radius: number) {
  const { rock, cap, height, flatness } = REGIONS[country].mountains;
  around(kit, MOUNTAINS, () => {
    const top = radius * height * (0.55 + random() * 0.75);
    const reach = Array.from({ length: 6 }, () => radius * (0.14 + random() * 0.055));
    const contour = (share: number, y: number) =>
      ring([0, 0, 0], share, 6).map(
        ([x, , z], corner): Point => [x * reach[corner], y, z * reach[corner]],
      );
    const shoulder = contour(flatness + (1 - flatness) * 0.28, top * 0.68);
    kit.place({ at: [0, 0, radius * 1.2], turn: random() * Math.PI }, () => {
      kit.loft([contour(1, 0), shoulder], shade(rock, 0.85 + random() * 0.3));
      kit.loft([shoulder, contour(flatness, top)], cap, cap);
    });
  });
}
