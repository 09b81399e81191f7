import { MeshBasicMaterial, Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import { directory } from "../../town/directory";
import { spotOf } from "../../town/spiral";
import { lotAlong } from "../stage/picking";
import { Ground } from "./Ground";
import { ALREADY_RISEN } from "./rising";
import { Site } from "./Site";

const MIDDLE = { x: 0, z: 0 };
const SLOW = 60_000;

function built(tiles: number) {
  const site = Object.assign(new Site(499_500), { tiles });
  const material = new MeshBasicMaterial();
  const ground = new Ground(site, { material, depthMaterial: material });
  ground.follow(MIDDLE, Infinity, false);
  return { site, ground };
}

test(
  "the window keeps 81 chunks as it moves, and builds only its new edge",
  () => {
    const { ground } = built(400);
    const before = new Set(ground.chunks);
    ground.follow({ x: 9, z: 0 }, Infinity, false);
    expect(ground.chunks).toHaveLength(81);
    expect(ground.chunks.filter((chunk) => !before.has(chunk))).toHaveLength(9);
  },
  SLOW,
);

test(
  "when a ghost joins, only the new lots rise",
  () => {
    const { site, ground } = built(420);
    site.tiles = 440;
    ground.refresh();
    ground.follow(MIDDLE, Infinity, true);

    const rising = ground.chunks.flatMap(({ mesh: { geometry } }) => {
      const { position, risesAt } = geometry.attributes;
      const vertices = [...risesAt.array.keys()].filter(
        (at) => risesAt.array[at] !== ALREADY_RISEN,
      );
      return vertices.map((at) => ({ x: position.getX(at), z: position.getZ(at) }));
    });
    const added = Array.from({ length: 20 }, (_, index) => spotOf(420 + index));
    const isOnNewLot = ({ x, z }) => added.some((spot) => Math.hypot(spot.x - x, spot.z - z) < 5);
    expect(rising.length).toBeGreaterThan(0);
    expect(rising.every(isOnNewLot)).toBe(true);
  },
  SLOW,
);

test(
  "a tap near the top of a tower picks the tower, not the street behind it",
  () => {
    const { site, ground } = built(400);
    const [tallest] = directory(site.round, 400)
      .filter(({ size }) => size === 1)
      .sort((a, b) => ground.heightOf(b) - ground.heightOf(a));
    const top = new Vector3(tallest.x, ground.heightOf(tallest) - 0.2, tallest.z);
    const ray = new Ray(top.clone().add(new Vector3(6, 9, 8))).lookAt(top);
    expect(lotAlong(ray, site.lotOn.bind(site), ground.heightOf.bind(ground))).toEqual(tallest);
  },
  SLOW,
);
