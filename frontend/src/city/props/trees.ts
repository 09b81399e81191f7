import type { Country } from "../../town/kinds";
import type { Look } from "../buildings/model";
import { around } from "../kit/arrange";
import { type Kit, type Point, ring } from "../kit/Kit";
import { shade, WOOD } from "../kit/paints";
import { cone, lathe } from "../kit/shapes";

type Species = (kit: Kit, leaves: number) => void;

/** A spike is the cheapest trunk, and its tip is hidden in the crown. */
function trunk(kit: Kit, height: number) {
  cone(kit, [0, 0, 0], [0.028, height], 3, WOOD);
}

export const broadleaf: Species = (kit, leaves) => {
  trunk(kit, 0.26);
  // Two staggered squares and a lid make the roundest crown that ten triangles can.
  const low = ring([0, 0.11, 0], 0.14, 4);
  const high = ring([0, 0.31, 0], 0.105, 4, Math.PI / 4);
  low.forEach((corner, index) => {
    const next = (index + 1) % 4;
    kit.face([corner, low[next], high[index]], leaves);
    kit.face([low[next], high[next], high[index]], leaves);
  });
  kit.peak(high, [0, 0.37, 0], leaves);
};

export const pine: Species = (kit, leaves) => {
  trunk(kit, 0.2);
  cone(kit, [0, 0.07, 0], [0.13, 0.25], 5, shade(leaves, 0.6));
  cone(kit, [0, 0.21, 0], [0.095, 0.24], 4, shade(leaves, 0.75));
};

export const palm: Species = (kit, leaves) => {
  trunk(kit, 0.42);
  around(kit, 6, (frond) => {
    const corners: Point[] = [
      [0, 0.35, 0],
      [-0.042, 0.375, 0.085],
      [0, 0.29, 0.17],
      [0.042, 0.375, 0.085],
    ];
    kit.face(corners, shade(leaves, frond % 2 ? 0.8 : 1));
  });
};

export const acacia: Species = (kit, leaves) => {
  trunk(kit, 0.3);
  lathe(
    kit,
    [0, 0, 0],
    [
      [0, 0.2],
      [0.17, 0.28],
      [0, 0.33],
    ],
    6,
    leaves,
  );
};

const SPECIES: Record<Country, readonly Species[]> = {
  Nigeria: [palm, palm, broadleaf],
  Ghana: [palm, broadleaf],
  Kenya: [acacia, acacia, broadleaf],
  "South Africa": [acacia, broadleaf],
  Britain: [broadleaf, broadleaf, pine],
  America: [pine, broadleaf],
};

/** One of the country's trees: at most 15 triangles, reaching 0.17 from its trunk at scale 1. */
export function tree(kit: Kit, { country, palette, pick, random }: Look, at: Point, scale = 1) {
  const species = pick(SPECIES[country]);
  const leaves = species === broadleaf ? pick(palette.leaves) : palette.leaves[0];
  kit.place({ at, scale, turn: random() * Math.PI }, () => species(kit, leaves));
}
