import { around, spread } from "../../kit/arrange";
import type { Kit, Paint, Point } from "../../kit/Kit";
import {
  ASPHALT,
  floodlit,
  IRON,
  lamp,
  STEEL,
  STONE,
  shade,
  TURF,
  WHITE,
  water,
} from "../../kit/paints";
import { beam, blob, cable, column, cone, lathe, oval, post, sheet } from "../../kit/shapes";
import { tree } from "../../props/trees";
import { car } from "../../props/vehicles";
import type { Look } from "../model";

/** Heights of things laid on the ground, far enough apart not to flicker from a distance. */
export const PAVED = 0.006;
export const LAID = 0.013;
export const MARKED = 0.02;

export function pave(kit: Kit, tiles: number, paint: Paint) {
  kit.flat([0, PAVED, 0], tiles - 0.06, tiles - 0.06, paint);
}

export function flag(kit: Kit, [x, y, z]: Point, height: number, color: number) {
  post(kit, [x, y, z], height, 0.014, WHITE);
  const [top, fly] = [y + height, height * 0.4];
  sheet(
    kit,
    [
      [x, top, z],
      [x, top - fly * 0.6, z],
      [x + fly, top - fly * 0.3, z],
    ],
    color,
  );
}

export function fountain(kit: Kit, at: Point, radius: number, color: number) {
  kit.place({ at, scale: radius }, () => {
    column(kit, [0, 0, 0], [1, 0.22], 8, STONE, STONE);
    kit.face(oval([0, 0.26, 0], 0.84, 0.84, 8), water(color));
    lathe(
      kit,
      [0, 0, 0],
      [
        [0, 0],
        [0.4, 0.75],
        [0, 0.7],
      ],
      5,
      STONE,
    );
    lathe(
      kit,
      [0, 0, 0],
      [
        [0, 0.6],
        [0.2, 1.25],
        [0, 1.45],
      ],
      4,
      lamp(0xc9efff),
    );
  });
}

export function parasol(kit: Kit, [x, y, z]: Point, color: number) {
  cone(kit, [x, y, z], [0.012, 0.15], 3, IRON);
  cone(kit, [x, y + 0.12, z], [0.1, 0.05], 6, color, WHITE);
}

/** A figure one `height` tall, with an arm raised. */
export function statue(kit: Kit, at: Point, height: number, paint: Paint) {
  kit.place({ at, scale: height }, () => {
    lathe(
      kit,
      [0, 0, 0],
      [
        [0.15, 0],
        [0.11, 0.42],
        [0.17, 0.7],
        [0, 0.78],
      ],
      5,
      paint,
    );
    blob(kit, [0, 0.86, 0], [0.09, 0.11], 5, paint);
    beam(kit, [-0.12, 0.66, 0], [-0.26, 1.08, 0.05], 0.08, paint);
  });
}

/** Marked bays along x, most of them taken. */
export function carPark(kit: Kit, { palette, pick, random }: Look, [x, , z]: Point, bays: number) {
  const bay = 0.2;
  kit.flat([x, LAID, z], bays * bay + 0.06, 0.34, ASPHALT);
  for (const line of spread(bays + 1, bays * bay))
    kit.flat([x + line, MARKED, z], 0.012, 0.26, WHITE);
  for (const offset of spread(bays, (bays - 1) * bay)) {
    if (random() < 0.7)
      kit.place({ at: [x + offset, LAID, z] }, () => car(kit, pick(palette.accents)));
  }
}

export function treeRow(kit: Kit, look: Look, [x, y, z]: Point, count: number, span: number) {
  for (const offset of spread(count, span)) tree(kit, look, [x + offset, y, z]);
}

export function floodlight(kit: Kit, [x, y, z]: Point, height: number) {
  post(kit, [x, y, z], height, height * 0.04, STEEL);
  kit.place({ at: [x, y + height, z], turn: Math.atan2(-x, -z), tilt: 0.4, scale: height }, () => {
    kit.box([0, -0.03, 0], [0.24, 0.13, 0.04], lamp(0xfffbe6), STEEL);
  });
}

/** A striped football pitch along x, with its lines and goals. */
export function footballField(kit: Kit, length: number, width: number) {
  const line = length * 0.014;
  kit.flat([0, LAID, 0], length + 2 * line, width + 2 * line, floodlit(WHITE));
  spread(8, (length * 7) / 8).forEach((x, stripe) => {
    kit.flat([x, MARKED, 0], length / 8, width, floodlit(shade(TURF, stripe % 2 ? 1 : 0.78)));
  });
  const chalk = MARKED + 0.006;
  kit.flat([0, chalk, 0], line, width, floodlit(WHITE));
  lathe(
    kit,
    [0, chalk, 0],
    [
      [width * 0.18, 0],
      [width * 0.18 - line, 0],
    ],
    10,
    WHITE,
  );
  around(kit, 2, () => {
    kit.flat([length * 0.36, chalk, 0], line, width * 0.5, WHITE);
    for (const z of spread(2, width * 0.5))
      kit.flat([length * 0.43, chalk, z], length * 0.14, line, WHITE);
    const [x, top, side] = [length / 2, 0.09, width * 0.14];
    cable(
      kit,
      [
        [x, 0, -side],
        [x, top, -side],
        [x, top, side],
        [x, 0, side],
      ],
      0.016,
      WHITE,
    );
  });
}
