import { QUARTER_TURN, spread } from "../../kit/arrange";
import { type Kit, type Paint, type Point, rectangle } from "../../kit/Kit";
import { lettering } from "../../kit/lettering";
import { CONCRETE, floodlit, GLOW, IRON, lamp, STEEL, STONE, shade, WHITE } from "../../kit/paints";
import { arch, column, disc, type Pair } from "../../kit/shapes";
import { PAVED } from "./grounds";

/** A striped canopy that slopes out from a wall at `at`: 2 triangles a stripe. */
export function awning(kit: Kit, at: Point, width: number, stripes: number, color: number) {
  kit.place({ at, tilt: 0.5 }, () => {
    spread(stripes, width - width / stripes).forEach((x, stripe) => {
      kit.flat([x, 0, 0.065], width / stripes, 0.13, floodlit(stripe % 2 ? WHITE : color));
    });
  });
}

/** Steps, columns and a pediment, standing out from a wall at `at`. */
export function portico(kit: Kit, at: Point, [width, height]: Pair, columns: number, roof: number) {
  kit.place({ at }, () => {
    kit.box([0, 0, 0.11], [width + 0.06, 0.03, 0.22], CONCRETE);
    kit.panel([0, 0.03, 0.003], width * 0.92, height - 0.03, shade(STONE, 0.5));
    arch(kit, [0, 0.03, 0.007], width * 0.2, height * 0.7, GLOW);
    for (const x of spread(columns, width - 0.07))
      column(kit, [x, 0.03, 0.13], [0.028, height - 0.03], 4, WHITE);
    kit.box([0, height, 0.08], [width, 0.04, 0.18], WHITE);
    kit.place({ at: [0, height + 0.04, 0.02], turn: QUARTER_TURN }, () => {
      kit.roof([0, 0, 0], [0.32, width * 0.24, width + 0.05], roof, WHITE);
    });
  });
}

export function signboard(
  kit: Kit,
  words: string,
  [x, y, z]: Point,
  height: number,
  board: number,
  ink = WHITE,
) {
  kit.box([x, y, z], [height * (words.length * 0.88 + 0.5), height * 1.5, 0.03], board);
  lettering(kit, words, [x, y + height * 0.25, z + 0.02], height, lamp(ink));
}

export function clockFace(kit: Kit, at: Point, radius: number) {
  kit.place({ at, scale: radius }, () => {
    disc(kit, [0, 0, 0], 1, 8, lamp(0xfff6d8));
    kit.place({ roll: -2.1 }, () => kit.panel([0, 0, 0.03], 0.16, 0.54, IRON));
    kit.spinning([0, 0, 0.06], [0, 0, -1], 0.1, () => kit.panel([0, 0, 0], 0.12, 0.82, IRON));
  });
}

/** Walls under a pitched roof whose ridge runs along x: 14 triangles. */
export function gabled(
  kit: Kit,
  [x, y, z]: Point,
  [width, height, depth]: Point,
  walls: Paint,
  roof: number,
  hip = 0,
) {
  const outlines = [y, y + height].map((level) => rectangle([x, level, z], width, depth));
  const ends = hip ? roof : typeof walls === "number" ? walls : walls.color;
  kit.loft(outlines, walls);
  kit.roof(
    [x, y + height, z],
    [width + (hip ? 0.07 : 0.02), depth * (hip ? 0.36 : 0.52), depth + 0.07],
    roof,
    ends,
    hip,
  );
}

/** The same, with its gable to the front. */
export function gableFronted(
  kit: Kit,
  at: Point,
  [width, height, depth]: Point,
  walls: Paint,
  roof: number,
) {
  kit.place({ at, turn: QUARTER_TURN }, () =>
    gabled(kit, [0, 0, 0], [depth, height, width], walls, roof),
  );
}

/** A flat-roofed block whose roof is inset in a pale rim: 12 triangles. */
export function block(kit: Kit, [x, y, z]: Point, size: Point, walls: Paint, roof: Paint = STEEL) {
  kit.box([x, y, z], size, walls, WHITE);
  kit.flat([x, y + size[1] + 0.006, z], size[0] - 0.07, size[2] - 0.07, roof);
}

export function doorAndPath(kit: Kit, [x, , z]: Point, color: number) {
  kit.panel([x, 0, z + 0.004], 0.09, 0.125, color);
  kit.flat([x, PAVED, (z + 0.5) / 2], 0.12, 0.5 - z, STONE);
}
