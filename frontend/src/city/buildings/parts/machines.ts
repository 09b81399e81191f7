import { cycle, QUARTER_TURN, radiating } from "../../kit/arrange";
import { type Kit, type Point, rectangle } from "../../kit/Kit";
import { lamp, WHITE } from "../../kit/paints";
import { beam, lathe, sheet } from "../../kit/shapes";

export interface Wheel {
  hub: Point;
  radius: number;
  radiansASecond: number;
}

/** Cabins are round and fixed to the rim, so they look upright however the wheel has turned. */
export function observationWheel(
  kit: Kit,
  { hub, radius, radiansASecond }: Wheel,
  cabins: number,
  colors: readonly number[],
) {
  const [x, , z] = hub;
  for (const foot of rectangle([x, 0, z], radius, radius * 0.7)) {
    beam(kit, foot, [x, hub[1], z + (foot[2] - z) * 0.25], radius * 0.07, WHITE);
  }
  const half = Math.tan(Math.PI / cabins);
  const size = (radius * 1.15) / cabins;
  kit.spinning(hub, [0, 0, 1], radiansASecond, () => {
    radiating(kit, cabins, (index) => {
      const inner = radius * 0.93;
      sheet(
        kit,
        [
          [0, 0, 0],
          [radius * 0.025, radius, 0],
          [-radius * 0.025, radius, 0],
        ],
        WHITE,
      );
      sheet(
        kit,
        [
          [-inner * half, inner, 0],
          [inner * half, inner, 0],
          [radius * half, radius, 0],
          [-radius * half, radius, 0],
        ],
        lamp(colors[0]),
      );
      kit.place({ at: [0, radius, 0], tilt: QUARTER_TURN }, () => {
        lathe(
          kit,
          [0, 0, 0],
          [
            [0, -size * 1.2],
            [size * 1.15, 0],
            [0, size * 1.2],
          ],
          6,
          lamp(cycle(colors, index)),
        );
      });
    });
  });
}

/** A lattice boom along x: a chord above, a chord below and a zigzag between. */
export function truss(kit: Kit, [x, y, z]: Point, length: number, depth: number, color: number) {
  for (const up of [0, depth])
    beam(kit, [x, y + up, z], [x + length, y + up, z], depth * 0.3, color);
  const bays = Math.round(length / depth / 1.6);
  for (let bay = 0; bay < bays; bay += 1) {
    const [from, to] = [bay, bay + 1].map((edge) => x + (edge * length) / bays);
    sheet(
      kit,
      [
        [from, y, z],
        [to, y + depth, z],
        [to - depth * 0.5, y + depth, z],
      ],
      color,
    );
  }
}
