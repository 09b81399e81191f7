import { existsSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { CITIES, ENDINGS } from "../content";
import { FLAGS } from "../parts/Flag";
import { LANDMARK_CITIES } from "./landmarks";
import { paintScene } from "./paint";

test("every city has a flag and a landmark", () => {
  for (const { id, flag } of Object.values(CITIES)) {
    expect(FLAGS).toHaveProperty(flag);
    expect(LANDMARK_CITIES).toContain(id);
  }
});

test("no two spots look the same", () => {
  const canvas = createCanvas(160, 80);
  const pictures = Object.values(CITIES).flatMap((city) =>
    city.spots.map(({ id, scene }) => {
      const picture = { city: city.id, spot: id, scene, phase: 0, weather: "clear" };
      paintScene(canvas.getContext("2d"), picture);
      return canvas.data().toString("base64");
    }),
  );
  expect(new Set(pictures).size).toBe(pictures.length);
});

test("every ending has a picture for a shared link, in each language", () => {
  const files = Object.keys(ENDINGS).flatMap((id) => [`${id}-th.jpg`, `${id}-en.jpg`]);
  expect(files.filter((file) => !existsSync(`public/street-previews/${file}`))).toEqual([]);
});
