import { MathUtils, Vector3 } from "three";
import type { Model } from "../../city/buildings/model";
import { pave } from "../../city/buildings/parts/grounds";
import { level, stretchOf, sweep } from "../../city/ground/ribbon";
import { around, cycle } from "../../city/kit/arrange";
import type { Point } from "../../city/kit/Kit";
import { RED, SKY, WHITE, water, YELLOW } from "../../city/kit/paints";
import { blob, column, cone } from "../../city/kit/shapes";
import type { Lot } from "../../town/lot";
import { addModel, headingOf, type Planner } from "./journey";
import { findLot } from "./sights";
import { rubberRing } from "./vehicles";

const [TOP, POOL, RADIUS, TURNS] = [1.7, 0.05, 0.33, 4];
const [READY_SECONDS, SLIDE_SECONDS, SPLASH_SECONDS] = [3, 9, 3];
const STRIPES = 12;
const UP = new Vector3(0, 1, 0);
/** The inside of the flume from left to right, then its outside back again. */
const TROUGH = [
  [-0.08, 0.05],
  [-0.05, 0],
  [0.05, 0],
  [0.08, 0.05],
  [0.06, -0.015],
  [-0.06, -0.015],
  [-0.08, 0.05],
] as const;

function flume(share: number): Point {
  const angle = share * TURNS * 2 * Math.PI;
  return [RADIUS * Math.sin(angle), MathUtils.lerp(TOP, POOL, share), RADIUS * Math.cos(angle)];
}

/** The slide takes over a pond if the town has one. */
export function slideLot(round: number): Lot {
  return findLot(round, "pond", "playground", "park", "plaza");
}

export const drawSlide: Model = (kit, { palette }) => {
  pave(kit, 1, palette.paving);
  kit.box([0, 0, 0], [0.92, POOL - 0.005, 0.92], WHITE);
  kit.flat([0, POOL, 0], 0.84, 0.84, water(palette.water));
  column(kit, [0, 0, 0], [0.06, TOP + 0.25], 6, WHITE);
  kit.box([0, TOP - 0.02, 0.12], [0.2, 0.02, 0.36], WHITE);
  cone(kit, [0, TOP + 0.22, 0], [0.26, 0.16], 8, RED, WHITE);
  for (let stripe = 0; stripe < STRIPES; stripe += 1) {
    const stretch = stretchOf(flume, stripe / STRIPES, (stripe + 1) / STRIPES);
    sweep(kit, stretch, 6, TROUGH, cycle([YELLOW, RED], stripe));
    sweep(kit, stretch, 6, level(0.1, 0.008), water(SKY));
  }
};

export const waterSlide: Planner = (city, rider) => {
  const lot = slideLot(city.round);
  const inTown = (share: number) =>
    new Vector3(...flume(share))
      .applyAxisAngle(UP, (lot.facing * Math.PI) / 2)
      .add({ x: lot.x, y: 0.008, z: lot.z });
  const ring = addModel(city, (kit) => rubberRing(kit, rider));
  const splash = addModel(city, (kit) => {
    around(kit, 14, (drop) => {
      blob(kit, [0, 0.05 + 0.05 * (drop % 3), 0.07 + 0.04 * (drop % 2)], [0.012, 0.018], 4, WHITE);
    });
  });
  splash.position.copy(inTown(1));
  return {
    seconds: READY_SECONDS + SLIDE_SECONDS + SPLASH_SECONDS,
    views: {
      outside: { above: 0.04, distance: 0.8, turn: 1, dip: 0.4, fov: 62 },
      onBoard: { above: 0.085, ahead: -0.07, distance: 0, turn: 0.3, dip: 0.35, fov: 85 },
    },
    moveTo(seconds) {
      const sliding = seconds - READY_SECONDS;
      // It gathers speed all the way down.
      const share = MathUtils.clamp(sliding / SLIDE_SECONDS, 0, 1) ** 1.4;
      const heading = headingOf(inTown(share + 0.002).sub(inTown(share)));
      const lean = share < 1 ? 0.3 * share : 0;
      ring.position.copy(inTown(share));
      ring.rotation.set(0, heading, -lean);
      const spray = MathUtils.clamp((sliding - SLIDE_SECONDS) / SPLASH_SECONDS, 0, 1);
      splash.visible = spray > 0;
      splash.scale.set(1 + spray, 0.01 + 1.5 * Math.sin(Math.sqrt(spray) * Math.PI), 1 + spray);
      const cry = share < 1 ? "Wheee!" : "Splash!";
      const caption = sliding < 0 ? `${Math.ceil(-sliding)}…` : cry;
      return { at: ring.position, heading, roll: lean / 2, caption };
    },
  };
};
