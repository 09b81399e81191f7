import { expect, test } from "vitest";
import { radiusOf, spotOf, tileAt } from "./spiral";

const firstTiles = (count: number) => Array.from({ length: count }, (_, tile) => tile);

test("the first 400 tiles fill the 20 by 20 starting town", () => {
  const spots = firstTiles(400).map(spotOf);
  const sides = spots.flatMap(({ x, z }) => [x, z]);
  expect(new Set(spots.map(({ x, z }) => `${x},${z}`)).size).toBe(400);
  expect([Math.min(...sides), Math.max(...sides), radiusOf(400)]).toEqual([-10, 9, 10]);
  expect(spotOf(400)).toEqual({ x: -11, z: -11 });
});

test("a tile's spot leads back to the tile", () => {
  const tiles = [...firstTiles(1000), 1_999_999];
  expect(tiles.map((tile) => tileAt(spotOf(tile)))).toEqual(tiles);
});
