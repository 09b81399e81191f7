import { Spherical } from "three";
import { expect, test } from "vitest";
import type { Spot } from "../../town/spiral";
import { clearView } from "./clearView";

const MIDDLE = { x: 0, z: 0 };
const FROM_THE_SOUTH = new Spherical(12, 0.9, 0);

test("a view with nothing in its way is kept", () => {
  expect(clearView(MIDDLE, FROM_THE_SOUTH, () => 0.3)).toEqual(FROM_THE_SOUTH);
});

test("the camera goes round a wall of towers", () => {
  const towersToTheSouth = ({ z }: Spot) => (z === 2 ? 6 : 0);
  const view = clearView(MIDDLE, FROM_THE_SOUTH, towersToTheSouth);
  expect(Math.abs(view.theta)).toBeCloseTo(Math.PI / 2);
  expect(view.phi).toBe(FROM_THE_SOUTH.phi);
});

test("it looks down into a courtyard", () => {
  const towersAllRound = ({ x, z }: Spot) => (Math.max(Math.abs(x), Math.abs(z)) >= 3 ? 5 : 0);
  expect(clearView(MIDDLE, FROM_THE_SOUTH, towersAllRound).phi).toBeLessThan(0.5);
});

test("what has a front is looked down on before it is seen from behind", () => {
  const towersButToTheNorth = ({ x, z }: Spot) => (z > 2 || (Math.abs(x) > 2 && z > -2) ? 5 : 0);
  const turnOf = (mostTurn?: number) =>
    Math.abs(clearView(MIDDLE, FROM_THE_SOUTH, towersButToTheNorth, mostTurn).theta);
  expect(turnOf()).toBeGreaterThan(Math.PI / 2);
  expect(turnOf(Math.PI / 4)).toBeLessThanOrEqual(Math.PI / 4);
});
