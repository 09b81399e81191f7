import { MathUtils } from "three";
import { planOf, RAIL_HEIGHT, railZ } from "../../town/plan";
import { railwayRoute } from "../../town/routes";
import type { Layer } from "../layer";
import { trainCarriage } from "../props";
import { Fleet } from "./Fleet";

/** Names its meshes, so that a ride can clear the line. */
export const TOWN_TRAIN = "town train";
const CARRIAGE = 0.83;
const TILES_A_SECOND = 1.5;
const STOP_SECONDS = 3;

/** Where a train is that calls at each stop in turn, round and round. */
export function trainAt(stops: readonly number[], seconds: number): number {
  const legs = stops.map((from, index) => {
    const to = stops[(index + 1) % stops.length];
    return { from, to, running: Math.abs(to - from) / TILES_A_SECOND };
  });
  let left = seconds % legs.reduce((sum, leg) => sum + leg.running + STOP_SECONDS, 0);
  for (const { from, to, running } of legs) {
    if (left < running + STOP_SECONDS) {
      return MathUtils.lerp(from, to, MathUtils.smoothstep(left, 0, running));
    }
    left -= running + STOP_SECONDS;
  }
  return stops[0];
}

export const train: Layer = (city) => {
  const plan = planOf(city.round);
  const { palette, pick } = city.look(3);
  const color = pick(palette.accents);
  const engines = new Fleet(city, 2, (kit) => trainCarriage(kit, color, true));
  const coaches = new Fleet(city, 2, (kit) => trainCarriage(kit, color));
  for (const { mesh } of [engines, coaches]) mesh.name = TOWN_TRAIN;
  const onTrack = (x: number) => ({ x, y: RAIL_HEIGHT, z: railZ(plan, x) });

  city.watch(() => {
    const { points } = railwayRoute(city.round, city.tiles.value);
    const station = plan.station.x + 0.5;
    const stops = [station, points[points.length - 1].x, station, points[0].x];
    return city.onFrame(({ seconds }) => {
      // It starts part-way through its first leg, so the first view catches it in the open.
      const middle = trainAt(stops, seconds + 4);
      engines.clear();
      coaches.clear();
      for (const place of [-1.5, -0.5, 0.5, 1.5]) {
        const x = middle + place * CARRIAGE;
        const fleet = Math.abs(place) > 1 ? engines : coaches;
        fleet.put(onTrack(x), onTrack(x + Math.sign(place) * 0.05));
      }
    });
  });
};
