/** Cars and buses wander the streets near the camera, and are moved there when left behind. */

import { range } from "../../games/engine/exact";
import { beside, isRoad, type Lot, opposite } from "../../town/lot";
import { LANE_OFFSET } from "../../town/routes";
import { besidePath, type Path } from "../ground/ribbon";
import { pathAcross, ROAD_TOP } from "../ground/roads";
import { bus, car } from "../props";
import type { LiveCity } from "../stage/LiveCity";
import { Fleet, UNPAINTED } from "./Fleet";
import { giveWay, rightOfWay } from "./givingWay";

const CARS = 170;
const BUSES = 14;
const TILES_A_VEHICLE = 7;
const RANGE = 20;
const TILES_A_SECOND = 0.75;
const PAINTS = [0xff5a5f, 0xffd23f, 0xffffff, 0x3aa5ff, 0x35d39a, 0xff8a3c, 0x8a7bff];
const KEEPS_LEFT = ["Britain", "Kenya", "South Africa"];

/** How far to the right of the road's middle this country drives. */
export function laneOf(country: string): number {
  return KEEPS_LEFT.includes(country) ? -LANE_OFFSET : LANE_OFFSET;
}

interface Trip {
  lot: Lot;
  exit: number;
  path: Path;
  share: number;
  /** A multiple of the usual speed. */
  pace?: number;
}

export function traffic(city: LiveCity): void {
  const { site, focus } = city;
  const { random, pick, country } = city.look(2);
  const right = laneOf(country);

  function enter(lot: Lot, entry: number, share: number): Trip {
    const leadsOn = (side: number) => side !== entry && site.lotOn(beside(lot, side)) !== null;
    const exits = lot.links.filter(leadsOn);
    const ahead = opposite(entry);
    if (exits.length === 0) return { lot, share, exit: entry, path: uTurn(lot, entry) };
    const exit = exits.includes(ahead) && random() < 0.5 ? ahead : pick(exits);
    const middle = pathAcross(site.plan, lot, entry, exit);
    return { lot, share, exit, path: (along) => besidePath(middle, along, right, ROAD_TOP) };
  }

  function uTurn(lot: Lot, entry: number): Path {
    const middle = pathAcross(site.plan, lot, entry, opposite(entry));
    return (along) => {
      const angle = along * Math.PI;
      return besidePath(middle, 0.4 * Math.sin(angle), right * Math.cos(angle), ROAD_TOP);
    };
  }

  function start(): Trip | null {
    const reach = Math.min(RANGE, Math.sqrt(site.tiles) / 2 + focus.length());
    const near = (middle: number) => Math.round(middle + (random() * 2 - 1) * reach);
    for (let attempt = 0; attempt < 8; attempt += 1) {
      const lot = site.lotOn({ x: near(focus.x), z: near(focus.z) });
      if (lot && isRoad(lot.kind)) return enter(lot, pick(lot.links), random());
    }
    return null;
  }

  function drive(trip: Trip | null, elapsed: number): Trip | null {
    const away = trip && Math.max(Math.abs(trip.lot.x - focus.x), Math.abs(trip.lot.z - focus.z));
    if (!trip || (away ?? 0) > RANGE + 2) return start();
    trip.share += elapsed * TILES_A_SECOND * (trip.pace ?? 1);
    if (trip.share < 1) return trip;
    const next = site.lotOn(beside(trip.lot, trip.exit));
    return next && enter(next, opposite(trip.exit), trip.share - 1);
  }

  const kinds = [
    { most: CARS, model: car, halfLength: 0.12 },
    { most: BUSES, model: bus, halfLength: 0.22 },
  ].map(({ most, model, halfLength }) => ({
    halfLength,
    fleet: new Fleet(city, most, (kit) => model(kit, UNPAINTED), PAINTS),
    trips: range(most).map((): Trip | null => null),
  }));

  city.onFrame(({ elapsed }) => {
    const busyness = Math.min(1, site.tiles / TILES_A_VEHICLE / (CARS + BUSES));
    const { vehicle } = rightOfWay;
    const ride = vehicle && { ...vehicle.position, heading: vehicle.rotation.y };
    for (const { fleet, trips, halfLength } of kinds) {
      fleet.clear();
      for (let index = 0; index < trips.length * busyness; index += 1) {
        const trip = drive(trips[index], elapsed);
        trips[index] = trip;
        if (!trip) continue;
        const [[x, y, z], ahead] = [trip.path(trip.share), trip.path(trip.share + 0.02)];
        const heading = Math.atan2(ahead[0] - x, ahead[2] - z);
        const giving = ride && giveWay(ride, { x, z, heading }, halfLength);
        trip.pace = giving?.pace;
        fleet.put({ x, y, z }, { x: ahead[0], y: ahead[1], z: ahead[2] }, giving?.size);
      }
    }
  });
}
