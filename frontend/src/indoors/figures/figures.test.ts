import { expect, it } from "vitest";
import { avatarFromSeed, HAIR, namesOf, OUTFITS } from "../../avatar/options";
import { bodyOf } from "./body";
import { MOVES } from "./moves";
import { UNIFORMS } from "./uniforms";

it("skins a body to all twelve bones", () => {
  const body = bodyOf(avatarFromSeed("ada"));
  const weights = body.getAttribute("skinWeight").array;
  const used = body.getAttribute("skinIndex").array.filter((_, index) => weights[index] > 0);
  expect(new Set(used).size).toBe(12);
  expect(body.getAttribute("skinWeight").count).toBe(body.getAttribute("position").count);
});

it.each([
  ["hair", HAIR],
  ["outfit", OUTFITS],
])("gives every %s its own shape", (part, labels) => {
  const shapes = namesOf(labels).map((name) =>
    bodyOf({ ...avatarFromSeed("ada"), [part]: name })
      .getAttribute("position")
      .array.join(),
  );
  expect(new Set(shapes).size).toBe(shapes.length);
});

it("gives every uniform its own shape, unlike the player's own clothes", () => {
  const shapes = [null, ...Object.keys(UNIFORMS)].map((uniform) =>
    bodyOf(avatarFromSeed("ada"), uniform).getAttribute("position").array.join(),
  );
  expect(new Set(shapes).size).toBe(14);
});

it("has eight moves, whose limbs differ and which repeat every bar", () => {
  const limbs = (move, beat) =>
    [...move(beat).arms, ...move(beat).legs].flatMap((limb) => limb.slice(0, 3));
  const bar = (move, from = 0) =>
    [0, 0.4, 1.1, 2.7, 3.5].flatMap((beat) => limbs(move, from + beat));
  const gap = (one, other) => Math.hypot(...one.map((angle, index) => angle - other[index]));
  const moves = Object.values(MOVES);
  expect(moves).toHaveLength(8);
  for (const [index, move] of moves.entries()) {
    expect(gap(bar(move), bar(move, 4))).toBeCloseTo(0);
    for (const other of moves.slice(index + 1))
      expect(gap(bar(move), bar(other))).toBeGreaterThan(1.5);
  }
});
