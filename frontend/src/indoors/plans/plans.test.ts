import { describe, expect, it } from "vitest";
import venues from "../../../../chalicelib/indoors/venues.json";
import { UNIFORMS } from "../figures/uniforms";
import { drawFurniture } from "../furniture/room";
import { thingsOf } from "../things";
import { PLANS } from ".";
import { Floor, nearest } from "./Floor";
import { distance, fixturesOf, seatsOf } from "./plan";

it("furnishes each of the server's rooms with a different set of pieces", () => {
  expect(Object.keys(PLANS).sort()).toEqual(venues.map(({ id }) => id).sort());
  const sets = Object.values(PLANS).map(({ pieces }) =>
    [...new Set(pieces.map(([id]) => id))].sort().join(),
  );
  expect(new Set(sets).size).toBe(venues.length);
});

describe.each(venues)("$id", ({ id, seats, menu, things }) => {
  const plan = PLANS[id];

  it("has the seats and things that the server allows", () => {
    const offered = fixturesOf(plan).flatMap(({ offers }) => offers ?? []);
    expect(seatsOf(plan)).toHaveLength(seats);
    expect(offered.sort()).toEqual([...things, ...(menu ? ["menu"] : [])].sort());
  });

  it("draws, and leaves a way to every seat", () => {
    const floor = new Floor(plan);
    expect(drawFurniture(plan).triangles).toBeGreaterThan(500);
    expect(floor.open.length).toBeGreaterThan(10);
    expect([undefined, ...Object.keys(UNIFORMS)]).toContain(plan.staff);
    for (const seat of seatsOf(plan))
      expect(distance(nearest(floor.points, seat), seat)).toBeLessThan(1.2);
  });
});

it("walks round a table, not through it", () => {
  const route = new Floor(PLANS.dining_room).route({ x: 0, z: 2 }, { x: 0, z: -2 });
  expect(route.at(-1)).toEqual({ x: 0, z: -2 });
  expect(route.filter(({ x, z }) => Math.abs(x) < 1.4 && Math.abs(z + 0.2) < 0.55)).toEqual([]);
  for (const [index, point] of route.slice(1).entries())
    expect(distance(route[index], point)).toBeLessThan(0.71);
});

it("offers only the games in the catalogue", () => {
  const things = thingsOf(PLANS.club, [{ id: "darts", name: "Darts" }]);
  expect(things.filter(({ use }) => use.kind === "game").map(({ label }) => label)).toEqual([
    "Darts",
  ]);
});
