/** The ground round an open-air room, so that it does not hang in the sky. */
import { spread } from "../../city/kit/arrange";
import type { Kit } from "../../city/kit/Kit";
import { ASPHALT, CONCRETE, STEEL, shade, WHITE, WOOD, water, YELLOW } from "../../city/kit/paints";
import { blob } from "../../city/kit/shapes";
import type { Plan } from "../plans/plan";
import { tree } from "./outdoors";
import { LEAF } from "./parts";

const FAR = 120;
const GROUND = -0.12;
const MEADOW = 0x86c463;

/** Each is drawn with the room's far edge at the origin. */
const BEYOND: Record<NonNullable<Plan["beyond"]>, (kit: Kit) => void> = {
  sea: (kit) => kit.flat([0, GROUND + 0.03, 3 - FAR / 2], FAR, FAR, water(0x2f8fc8)),
  tarmac(kit) {
    kit.flat([0, GROUND + 0.03, 4 - FAR / 2], FAR, FAR, ASPHALT);
    for (const x of spread(21, 60)) kit.flat([x, GROUND + 0.06, -4], 1.6, 0.25, WHITE);
    for (const z of [-1, -7]) kit.flat([0, GROUND + 0.06, z], FAR, 0.12, YELLOW);
  },
  rails(kit) {
    kit.flat([0, GROUND + 0.03, 1], FAR, 2.2, shade(CONCRETE, 0.6));
    for (const x of spread(61, 42)) kit.flat([x, GROUND + 0.06, 1], 0.25, 1.7, WOOD);
    for (const z of [0.45, 1.55]) kit.box([0, GROUND, z], [FAR, 0.1, 0.08], STEEL);
    grove(kit, 22);
  },
};

/** A hedge along x, with trees behind it. */
function grove(kit: Kit, length: number): void {
  spread(Math.round(length), length).forEach((x, bush) => {
    blob(kit, [x, 0.2, -0.7], [0.7, 0.55], 6, shade(LEAF, 0.9 + (bush % 3) * 0.12));
  });
  spread(Math.round(length / 2.2), length + 4).forEach((x, place) => {
    const at = [x, GROUND, -2.4 - ((place * 7) % 4) * 1.1] as const;
    kit.place({ at, turn: place, scale: 0.8 + (place % 3) * 0.15 }, () => tree(kit, LEAF));
  });
}

/** Only the far and left sides have trees, since the camera starts at the front right. */
export function drawSurroundings(kit: Kit, { size: [across, deep], beyond }: Plan): void {
  const isPaved = beyond === "sea" || beyond === "tarmac";
  kit.flat([0, GROUND, 0], FAR, FAR, isPaved ? CONCRETE : MEADOW);
  kit.place({ at: [0, 0, -deep / 2] }, () => (beyond ? BEYOND[beyond](kit) : grove(kit, across)));
  if (!beyond) kit.place({ at: [-across / 2, 0, 0], turn: Math.PI / 2 }, () => grove(kit, deep));
}
