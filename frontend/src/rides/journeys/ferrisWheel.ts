import { MathUtils, Vector3 } from "three";
import { pave } from "../../city/buildings/parts/grounds";
import { cycle, radiating, spread } from "../../city/kit/arrange";
import { type Kit, type Point, rectangle } from "../../city/kit/Kit";
import { lamp, WHITE } from "../../city/kit/paints";
import { beam } from "../../city/kit/shapes";
import { range } from "../../games/engine/exact";
import { gondolaRail } from "./cabs";
import { addModel, headingOf, type Planner } from "./journey";
import { findLot } from "./sights";
import { gondola, passenger, stranger } from "./vehicles";

/** Taller than the wheel that the town draws, which would not see over the next roof. */
const [HUB, RADIUS] = [1.75, 1.2];
const [CABINS, TURNS, SECONDS] = [12, 2, 56];
const WIDTH = 0.26;
const STEP = (2 * Math.PI) / CABINS;

function drawRim(kit: Kit, color: number): void {
  radiating(kit, CABINS, () => {
    for (const z of spread(2, WIDTH)) {
      beam(kit, [0, 0, z], [0, RADIUS, z], 0.016, WHITE);
      for (const out of [RADIUS, RADIUS * 0.7]) {
        const next: Point = [out * Math.sin(STEP), out * Math.cos(STEP), z];
        beam(kit, [0, out, z], next, 0.03, lamp(color));
      }
    }
    beam(kit, [0, RADIUS, -WIDTH / 2], [0, RADIUS, WIDTH / 2], 0.012, WHITE);
  });
}

export const ferrisWheel: Planner = (city, rider) => {
  const lot = findLot(city.round, "ferris_wheel");
  const { palette } = city.look(0);
  const hub = new Vector3(lot.x, HUB, lot.z);
  const heading = headingOf(hub) + Math.PI;
  city.replaceLot(lot.tile, (kit) => pave(kit, 1, palette.paving));

  const legs = addModel(city, (kit) => {
    for (const foot of rectangle([0, -HUB, 0], 0.66, 0.5)) {
      beam(kit, foot, [0, 0, foot[2] * 0.65], 0.05, WHITE);
    }
    beam(kit, [0, 0, -0.2], [0, 0, 0.2], 0.12, palette.accents[1]);
  });
  const rim = addModel(city, (kit) => drawRim(kit, palette.accents[0]));
  const cabins = range(CABINS).map((index) =>
    addModel(city, (kit) => {
      gondola(kit, cycle(palette.accents, index));
      if (index % 3 === 0) passenger(kit, [0.03, -0.18, -0.03], index ? stranger(WHITE) : rider);
    }),
  );
  for (const part of [legs, rim, ...cabins]) {
    part.position.copy(hub);
    part.rotation.y = heading;
  }
  // Twelve more shadows would cost twelve more draw calls.
  for (const cabin of cabins) cabin.castShadow = false;

  return {
    seconds: SECONDS,
    views: {
      outside: { above: -0.25, distance: 1.2, turn: 2.6, dip: 0.05, fov: 58 },
      onBoard: {
        above: -0.1,
        ahead: 0.24,
        distance: 0,
        turn: 0,
        dip: 0.2,
        fov: 66,
        cab: (kit) => gondolaRail(kit, palette.accents[0]),
      },
    },
    moveTo(seconds) {
      const angle = MathUtils.smoothstep(seconds, 0, SECONDS) * TURNS * 2 * Math.PI;
      rim.rotation.z = angle;
      cabins.forEach((cabin, index) => {
        const round = angle + index * STEP;
        cabin.position.set(Math.sin(round), -Math.cos(round), 0).multiplyScalar(RADIUS);
        cabin.position.applyQuaternion(legs.quaternion).add(hub);
        cabin.rotation.z = 0.05 * Math.sin(seconds * 1.6 + index);
      });
      const slope = Math.sin(angle) >= 0 ? "Going up" : "Coming down";
      const caption = Math.cos(angle) < -0.85 ? "Top of the town!" : slope;
      return { at: cabins[0].position, heading, roll: cabins[0].rotation.z / 3, caption };
    },
  };
};
