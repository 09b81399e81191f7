import { expect, test } from "vitest";
import { radiusOf, spotOf, tileAt } from "../../town/spiral";
import { flatten, panned, spotsInView, toScreen, toSpot, wholeTown } from "./camera";

const PHONE = { width: 328, height: 320 };

test("a phone shows every tile of a small town without panning", () => {
  const camera = wholeTown(radiusOf(440), PHONE);
  for (let tile = 0; tile < 440; tile++) {
    const { x, y } = toScreen(spotOf(tile), camera, PHONE);
    expect(x > 0 && x < PHONE.width && y > 0 && y < PHONE.height, `tile ${tile}`).toBe(true);
  }
});

test("a town of two million tiles paints no more of them than one of ten thousand", () => {
  const painted = (tiles: number) => [...spotsInView(wholeTown(radiusOf(tiles), PHONE), PHONE)];
  expect(painted(2_000_000)).toHaveLength(painted(10_000).length);
});

test("the tiles painted follow the camera", () => {
  const spot = { x: 300, z: -41 };
  expect([...spotsInView({ centre: flatten(spot), scale: 20 }, PHONE)]).toContainEqual(spot);
});

test("dragging stops at the town's edge", () => {
  expect(panned(wholeTown(10, PHONE), { x: -1e6, y: 0 }, 10).centre).toEqual({ x: 20, y: 0 });
});

test("a tap on a tile finds that tile", () => {
  const camera = panned(wholeTown(10, PHONE), { x: 31, y: -17 }, 10);
  for (let tile = 0; tile < 400; tile++) {
    expect(tileAt(toSpot(toScreen(spotOf(tile), camera, PHONE), camera, PHONE))).toBe(tile);
  }
});
