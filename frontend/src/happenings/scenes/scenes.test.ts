import { expect, test } from "vitest";
import { MOST_SOLIDS, SCENES } from "./index";
import type { Scene } from "./stage";

function solidsAt(scene: Scene, seconds: number): unknown[][] {
  const solids: unknown[][] = [];
  const note =
    (shape: string) =>
    (...how: unknown[]) =>
      solids.push([shape, ...how.flat()]);
  const stage = { box: note("box"), ball: note("ball"), cone: note("cone") };
  scene.draw({ stage, seconds, colour: "#123456", roof: [0, 1, -1], secondsLeft: 88 });
  return solids;
}

test.each(Object.entries(SCENES))("%s moves, wears its colour and fits the city", (_, scene) => {
  const solids = solidsAt(scene, 3.3);
  expect(solids).not.toEqual(solidsAt(scene, 3.9));
  expect(solids.flat()).toContain("#123456");
  expect(solids.flat()).not.toContain(Number.NaN);
  expect(solids.flat()).not.toContain(undefined);
  for (const shape of ["box", "ball", "cone"]) {
    expect(solids.filter(([drawn]) => drawn === shape).length).toBeLessThanOrEqual(MOST_SOLIDS);
  }
});
