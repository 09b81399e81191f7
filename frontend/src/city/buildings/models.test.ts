import { describe, expect, test } from "vitest";
import { BUILDINGS } from "../../town/kinds";
import { drawCountryside, drawHorizon, PATCH_TILES } from "../countryside";
import { FAMOUS, FAMOUS_TILES, famousPlacesOf } from "../famous";
import { Kit } from "../kit/Kit";
import { lettering } from "../kit/lettering";
import { lookOf, MODELS, paletteOf, playerHouse } from ".";

const COUNTRIES = ["Nigeria", "Ghana", "Kenya", "South Africa", "Britain", "America"];
const SEEDS = Array.from({ length: 18 }, (_, seed) => seed);
const COMMON = ["cottage", "bungalow", "townhouse", "shop", "restaurant", "woods", "park"];

function drawn(model, seed, country = COUNTRIES[seed % 6]) {
  const kit = new Kit();
  model(kit, lookOf(paletteOf(seed, country), country, seed, (seed % 5) / 4));
  return kit;
}

/** How far from the lot's middle it gets. Turning parts, such as a crane's jib, may overhang. */
function reach(kit) {
  const { position, spin } = kit.geometry().attributes;
  let furthest = 0;
  for (let corner = 0; corner < position.count; corner += 1) {
    if (spin.getY(corner) !== 0 && position.getY(corner) > 0.6) continue;
    furthest = Math.max(furthest, Math.abs(position.getX(corner)), Math.abs(position.getZ(corner)));
  }
  return furthest;
}

function budgetOf(kind) {
  if (COMMON.includes(kind)) return 60;
  if (/^(office|tower)_/.test(kind)) return 90;
  return [250, 700, 2500, 2500][BUILDINGS[kind].size - 1];
}

const shapeOf = (kit) => kit.geometry().attributes.position.array.join();

describe.each(Object.keys(BUILDINGS))("%s", (kind) => {
  const kits = SEEDS.map((seed) => drawn(MODELS[kind], seed));

  test("keeps to its triangle budget", () => {
    expect(Math.max(...kits.map((kit) => kit.triangles))).toBeLessThanOrEqual(budgetOf(kind));
  });

  test("stays inside its lot", () => {
    expect(Math.max(...kits.map(reach))).toBeLessThanOrEqual(BUILDINGS[kind].size / 2 + 1e-6);
  });
});

test("the same lot always gets the same building, and its neighbour another", () => {
  expect(shapeOf(drawn(MODELS.woods, 7))).toBe(shapeOf(drawn(MODELS.woods, 7)));
  expect(shapeOf(drawn(MODELS.woods, 7))).not.toBe(shapeOf(drawn(MODELS.woods, 13)));
});

test.each(["building_site", "turbine", "ferris_wheel"])("a %s turns", (kind) => {
  expect(drawn(MODELS[kind], 1).geometry().attributes.spin.array.some(Boolean)).toBe(true);
});

test("players choose between seven different houses that each fit a lot", () => {
  const kits = ["cottage", "bungalow", "modern", "duplex", "villa", "castle", "lighthouse"].map(
    (style) => drawn((kit) => playerHouse(kit, { style, wall: 0xffffff, roof: 0xff0000 }), 0),
  );
  expect(new Set(kits.map(shapeOf)).size).toBe(7);
  expect(Math.max(...kits.map(reach))).toBeLessThanOrEqual(0.5);
});

test("a sign refuses a letter that it cannot draw", () => {
  expect(() => lettering(new Kit(), "?", [0, 0, 0], 1, 0)).toThrow('no letter "?"');
});

describe("famous places", () => {
  test.each(Object.keys(FAMOUS))("%s fits its plot and its budget", (id) => {
    const kit = drawn(FAMOUS[id].draw, 1, FAMOUS[id].country);
    expect(kit.triangles).toBeLessThanOrEqual(2500);
    expect(reach(kit)).toBeLessThanOrEqual(FAMOUS_TILES / 2);
  });

  test("a town shows its own first, then others from its country", () => {
    const ids = famousPlacesOf("Chicago", "America", 8);
    expect(ids.slice(0, 2).toSorted()).toEqual(["cloud_gate", "navy_pier"]);
    expect(FAMOUS[ids[2]].country).toBe("America");
  });

  test("all 31 get their turn", () => {
    const shown = COUNTRIES.flatMap((country) =>
      SEEDS.flatMap((round) => famousPlacesOf("Elsewhere", country, round)),
    );
    expect(new Set(shown).size).toBe(31);
  });
});

describe.each(COUNTRIES)("the countryside of %s", (country) => {
  test("is cheap, and stays in its patch", () => {
    const kits = SEEDS.map((seed) => drawn(drawCountryside, seed, country));
    expect(kits.reduce((sum, kit) => sum + kit.triangles, 0) / kits.length).toBeLessThan(220);
    expect(Math.max(...kits.map(reach))).toBeLessThanOrEqual(PATCH_TILES / 2);
  });

  test("keeps off ground that is taken", () => {
    const kit = drawn((into, look) => drawCountryside(into, look, (x) => x < 0), 3, country);
    const across = kit.geometry().attributes.position.array.filter((_, index) => index % 3 === 0);
    expect(across.length).toBeGreaterThan(0);
    expect(Math.min(...across)).toBeGreaterThanOrEqual(0);
  });

  test("has mountains only on the horizon", () => {
    const { position } = drawn((kit, look) => drawHorizon(kit, look, 100), 2, country).geometry()
      .attributes;
    const distances = Array.from({ length: position.count }, (_, corner) =>
      Math.hypot(position.getX(corner), position.getZ(corner)),
    );
    expect(Math.min(...distances)).toBeGreaterThanOrEqual(100);
  });
});
