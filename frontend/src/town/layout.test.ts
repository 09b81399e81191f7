import { expect, test, vi } from "vitest";
import { range } from "../games/engine/exact";
import { directory, houseLots } from "./directory";
import { BUILDINGS } from "./kinds";
import { layOut, lotAt, lotOn } from "./layout";
import { beside, isHouse, isRoad, isWater, opposite, spotsOf } from "./lot";
import { describe } from "./names";
import { planOf } from "./plan";
import { boatRoute, Course, railwayRoute, roadRoute } from "./routes";
import { tileAt } from "./spiral";
import { fromShore } from "./water";

vi.setConfig({ testTimeout: 300_000 });

const rounds = (count: number) => range(count).map((index) => 499_500 + index);
const SWEEP = rounds(process.env.NEWTOWN_FULL ? 5000 : 100);
const square = (radius: number) => spotsOf({ x: -radius, z: -radius, size: 2 * radius });
const nearest = ({ x, z }) => ({ x: Math.round(x), z: Math.round(z) });

test("the same round gives the same town, and the next round another", () => {
  const lots = (round) => square(10).map((spot) => lotOn(round, spot).kind);
  const town = layOut(7, 0, 0);
  expect(square(10).map((spot) => lotOn(7, spot))).toEqual(square(10).map((spot) => town.at(spot)));
  expect(lots(8)).not.toEqual(lots(7));
});

test("every starting town has what the other features need", () => {
  const needed = `bank club arcade library stadium arena station railway market restaurant shop
    ferris_wheel funfair`.split(/\s+/);
  for (const round of SWEEP) {
    const kinds = range(400).map((tile) => lotAt(round, tile).kind);
    const missing = needed.filter((kind) => !kinds.includes(kind));
    expect(missing, `round ${round}`).toEqual([]);
    expect(kinds.filter(isWater).length).toBeGreaterThan(10);
    expect(kinds.filter((kind) => kind === "billboard")).toHaveLength(4);
    expect(new Set(kinds).size).toBeGreaterThan(35);
  }
});

test("every kind of building but the country halt stands in a big town", () => {
  const kinds = new Set(range(10_000).map((tile) => lotAt(499_500, tile).kind));
  expect(Object.keys(BUILDINGS).filter((kind) => !kinds.has(kind))).toEqual(["halt"]);
});

test("nothing overlaps: a lot holds all of its own tiles and no others", () => {
  for (const round of rounds(8)) {
    const strays = square(30).filter((spot) => {
      const lot = lotOn(round, spot);
      const own = spotsOf(lot);
      const isInside = own.some(({ x, z }) => x === spot.x && z === spot.z);
      return !isInside || own.some((other) => lotOn(round, other).tile !== lot.tile);
    });
    expect(strays).toEqual([]);
  }
});

test.each([
  [10, 60],
  [30, 12],
  [110, 1],
])("roads connect in a town of radius %i", (radius, count) => {
  for (const round of rounds(count)) {
    const roads = square(radius)
      .map((spot) => lotOn(round, spot))
      .filter((lot) => isRoad(lot.kind));
    const byTile = new Map(roads.map((road) => [road.tile, road]));
    const reached = new Set([roads[0]]);
    for (const road of reached) {
      for (const side of road.links) {
        const next = byTile.get(tileAt(beside(road, side)));
        if (next?.links.includes(opposite(side))) reached.add(next);
      }
    }
    expect(reached.size, `round ${round}`).toBe(roads.length);
  }
});

test("growth only adds to the directory", () => {
  for (const round of rounds(5)) {
    const [small, grown] = [directory(round, 420), directory(round, 2000)];
    expect(grown.slice(0, small.length)).toEqual(small);
    expect(grown.length).toBeGreaterThan(small.length);
    expect(small.flatMap(spotsOf).every((spot) => tileAt(spot) < 420)).toBe(true);
  }
});

test("players' houses keep apart while there is room, and 500 still fit", () => {
  for (const round of rounds(10)) {
    const few = houseLots(round, 12, 460);
    const touching = few.filter((a) => few.some((b) => Math.hypot(a.x - b.x, a.z - b.z) === 1));
    expect([few.length, touching]).toEqual([12, []]);
    expect(few.every((lot) => isHouse(lot.kind))).toBe(true);
    expect(new Set(houseLots(round, 500, 2900).map((lot) => lot.tile)).size).toBe(500);
  }
});

test("every spot has a name and an address", () => {
  for (const round of rounds(25)) {
    for (const tile of [...range(400), 5000, 12_345, 1_999_999]) {
      const { name, address } = describe(round, lotAt(round, tile));
      if (/undefined|[{}]|^$/.test(name) || !/^[1-9]\d*[A-H]? \D+$|\w & \w/.test(address)) {
        expect.fail(`${name}, ${address}`);
      }
    }
  }
});

test("buses keep to the road, boats to the water and trains to the track", () => {
  for (const round of rounds(60)) {
    const plan = planOf(round);
    const kindsUnder = ({ points }) => points.map((point) => lotOn(round, nearest(point)).kind);
    expect(kindsUnder(roadRoute(round)).every(isRoad)).toBe(true);
    expect(boatRoute(round).points.every(({ x, z }) => fromShore(plan, x, z) < -0.1)).toBe(true);
    const built = kindsUnder(railwayRoute(round, 400)).filter((kind) => kind in BUILDINGS);
    expect(new Set(built)).toEqual(new Set(["station"]));
  }
});

test("a course goes round a loop and stops at the end of a line", () => {
  const points = [0, 3].map((x) => ({ x, y: 0, z: 0 }));
  expect(new Course({ points, isLoop: true }).at(10).x).toBe(2);
  expect(new Course({ points, isLoop: false }).at(10).x).toBe(3);
});
