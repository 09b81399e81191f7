import { expect, test } from "vitest";
import { giveWay, type Motion } from "./givingWay";

const STEP = 1 / 30;

/** A ride goes north from the origin for six seconds, with one car about. */
function meet(car: Motion, rideSpeed: number) {
  const ride = { x: 0, z: 0, heading: 0 };
  let [smallest, nearest, driven] = [1, Infinity, 0];
  for (let seconds = 0; seconds < 6; seconds += STEP) {
    const { pace, size } = giveWay(ride, car, 0.12);
    const stride = 0.75 * pace * STEP;
    car.x += stride * Math.sin(car.heading);
    car.z += stride * Math.cos(car.heading);
    ride.z += rideSpeed * STEP;
    driven += stride;
    smallest = Math.min(smallest, size);
    nearest = Math.min(nearest, Math.hypot(car.x, car.z - ride.z));
  }
  return { smallest, nearest, driven };
}

test.each([
  ["a slower car ahead", { x: 0, z: 0.8, heading: 0 }, 1.1],
  ["a car behind a bus at its stop", { x: 0, z: -1.5, heading: 0 }, 0],
  ["a car crossing from the left", { x: -1.5, z: 2, heading: Math.PI / 2 }, 1],
  ["a car crossing from the right", { x: 1.5, z: 2, heading: -Math.PI / 2 }, 1],
])("%s keeps clear, at its full size", (_, car, rideSpeed) => {
  const { smallest, nearest } = meet(car, rideSpeed);
  expect(smallest).toBe(1);
  expect(nearest).toBeGreaterThan(0.3);
});

test("the other lane drives past undisturbed", () => {
  const { smallest, driven } = meet({ x: 0.24, z: 3, heading: Math.PI }, 1);
  expect(smallest).toBe(1);
  expect(driven).toBeCloseTo(6 * 0.75, 1);
});

test("a car that the ride lands on is not drawn", () => {
  expect(giveWay({ x: 3, z: 3, heading: 1 }, { x: 3.02, z: 3, heading: 2 }, 0.12).size).toBe(0);
});
