import { signal } from "@preact/signals";
import { MeshBasicMaterial, Vector3 } from "three";
import { describe, expect, test, vi } from "vitest";
import { Site } from "../../city/ground/Site";
import { range } from "../../games/engine/exact";
import { seededRandom } from "../../shell/random";
import { lotOn } from "../../town/layout";
import { isRoad } from "../../town/lot";
import { planOf, railZ } from "../../town/plan";
import type { Ride } from "../catalog";
import { bareFields } from "../onboard/lineside";
import { JOURNEYS } from ".";
import type { Stagehand } from "./journey";
import { driveThrough } from "./roads";
import { findLot } from "./sights";
import { Timetable } from "./Timetable";
import { stranger } from "./vehicles";
import { slideLot } from "./waterSlide";

// Laying out a hundred towns takes a few seconds on a busy machine.
vi.setConfig({ testTimeout: 30_000 });

const ROUNDS = range(12).map((index) => 499_000 + index * 7);

function seatsOn(ride: Ride, round: number) {
  const site = new Site(round);
  const city: Stagehand = {
    round,
    tiles: signal(400),
    material: new MeshBasicMaterial(),
    look: (seed) => site.look(seed),
    topOf: () => new Vector3(),
    add: () => () => {},
    replaceLot: () => () => {},
  };
  const journey = JOURNEYS[ride](city, stranger(0));
  return range(301).map((step) => {
    const { at, caption } = journey.moveTo((journey.seconds * step) / 300);
    return { at: at.clone(), caption };
  });
}

describe.each(Object.keys(JOURNEYS) as Ride[])("the %s", (ride) => {
  test("gets somewhere in every town, with no jump on the way", () => {
    for (const round of ROUNDS) {
      const seats = seatsOn(ride, round);
      const steps = seats.slice(1).map(({ at }, index) => at.distanceTo(seats[index].at));
      expect(Math.max(...steps)).toBeLessThan(1);
      expect(steps.reduce((sum, step) => sum + step)).toBeGreaterThan(7);
    }
  });
});

test("the train calls at both halts, outside the town", () => {
  const seats = seatsOn("train", ROUNDS[0]);
  const at = (name: string) => seats.find(({ caption }) => caption === `This is ${name}`)?.at.x;
  expect(at("East Halt")).toBeGreaterThan(15);
  expect(at("West Halt")).toBeLessThan(-15);
});

test("the car stays on the road", () => {
  for (const round of ROUNDS) {
    const course = driveThrough(round, 0.12, seededRandom(round));
    expect(course.length).toBeGreaterThan(30);
    for (const step of range(100)) {
      const { x, z } = course.at((course.length * (step + 0.37)) / 101);
      expect(isRoad(lotOn(round, { x: Math.round(x), z: Math.round(z) }).kind)).toBe(true);
    }
  }
});

test("every town has a one-tile lot for the slide, and one for the wheel", () => {
  for (const round of range(100)) {
    expect([slideLot(round).size, findLot(round, "ferris_wheel").size]).toEqual([1, 1]);
  }
});

test("lineside fields keep off the rails and out of the town", () => {
  for (const round of ROUNDS) {
    const fields = bareFields(round, 400, 12);
    expect(fields.length).toBeGreaterThan(3);
    for (const { x, z } of fields) {
      expect(Math.abs(x + 0.5)).toBeGreaterThan(10);
      expect(Math.abs(z + 0.5 - railZ(planOf(round), x))).toBeGreaterThan(1);
    }
  }
});

test("a timetable waits at each stop, and can turn back", () => {
  const [market, pier] = [
    { name: "Market", distance: 0 },
    { name: "Pier", distance: 10 },
  ];
  const timetable = new Timetable([market, pier, market], 1, 2);
  expect(timetable.seconds).toBe(26);
  expect(timetable.at(7)).toEqual({ distance: 5, isReversing: false, caption: "Next stop: Pier" });
  expect(timetable.at(13)).toEqual({ distance: 10, isReversing: true, caption: "This is Pier" });
  expect(timetable.at(25).caption).toBe("This is Market");
});
