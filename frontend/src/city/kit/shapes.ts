import { Vector3 } from "three";
import { cycle, radiating, spread } from "./arrange";
import { type Kit, type Paint, type Point, rectangle, ring } from "./Kit";

/** A point of a side view: across, then up. */
export type Pair = readonly [number, number];

/** A level outline with no corner on an axis, so that it shows a flat side to the front. */
export function oval([x, y, z]: Point, across: number, deep: number, sides: number): Point[] {
  const unit = ring([0, 0, 0], 1, sides, Math.PI / sides);
  return unit.map((corner) => [x + corner[0] * across, y, z + corner[2] * deep]);
}

/** Spin a profile of [radius, height] pairs about the upright. Several paints make stripes. */
export function lathe(
  kit: Kit,
  [x, y, z]: Point,
  profile: readonly Pair[],
  sides: number,
  ...paints: Paint[]
) {
  const rings = profile.map(([radius, up]) => oval([x, y + up, z], radius, radius, sides));
  for (let level = 1; level < rings.length; level += 1) {
    const [low, high] = [rings[level - 1], rings[level]];
    for (let side = 0; side < sides; side += 1) {
      const next = (side + 1) % sides;
      const foot = profile[level - 1][0] ? [low[side], low[next]] : [low[side]];
      const head = profile[level][0] ? [high[next], high[side]] : [high[side]];
      kit.face([...foot, ...head], cycle(paints, side));
    }
  }
}

export function column(
  kit: Kit,
  [x, y, z]: Point,
  [radius, height]: Pair,
  sides: number,
  walls: Paint,
  top?: Paint,
) {
  const outlines = [y, y + height].map((level) => oval([x, level, z], radius, radius, sides));
  kit.loft(outlines, walls, top);
}

export function cone(
  kit: Kit,
  at: Point,
  [radius, height]: Pair,
  sides: number,
  ...paints: Paint[]
) {
  lathe(
    kit,
    at,
    [
      [radius, 0],
      [0, height],
    ],
    sides,
    ...paints,
  );
}

export function dome(
  kit: Kit,
  at: Point,
  [radius, height]: Pair,
  sides: number,
  ...paints: Paint[]
) {
  const profile: Pair[] = [
    [radius, 0],
    [radius * 0.88, height * 0.48],
    [radius * 0.52, height * 0.86],
    [0, height],
  ];
  lathe(kit, at, profile, sides, ...paints);
}

/** A rough ball centred on `at`: four triangles a side. */
export function blob(kit: Kit, at: Point, [radius, rise]: Pair, sides: number, paint: Paint) {
  lathe(
    kit,
    at,
    [
      [0, -rise],
      [radius, -rise * 0.45],
      [radius * 0.85, rise * 0.55],
      [0, rise],
    ],
    sides,
    paint,
  );
}

/** A three-sided rod between two points: 6 triangles. */
export function beam(kit: Kit, from: Point, to: Point, thickness: number, paint: Paint) {
  const along = new Vector3(...to).sub(new Vector3(...from)).normalize();
  const anyOther = Math.abs(along.y) > 0.99 ? new Vector3(1, 0, 0) : new Vector3(0, 1, 0);
  const arm = anyOther.projectOnPlane(along).setLength(thickness * 0.6);
  const arms = [0, 1, 2].map((third) =>
    arm.clone().applyAxisAngle(along, (third * 2 * Math.PI) / 3),
  );
  const ends = [from, to].map(([x, y, z]) =>
    arms.map((out): Point => [x + out.x, y + out.y, z + out.z]),
  );
  kit.loft(ends, paint);
}

/** Rods from each point to the next. */
export function cable(kit: Kit, points: readonly Point[], thickness: number, paint: Paint) {
  for (let index = 1; index < points.length; index += 1) {
    beam(kit, points[index - 1], points[index], thickness, paint);
  }
}

export function post(kit: Kit, at: Point, height: number, thickness: number, paint: Paint) {
  column(kit, at, [thickness * 0.6, height], 3, paint);
}

/** A face seen from both sides: a sail, a wing, a flag. */
export function sheet(kit: Kit, corners: readonly Point[], paint: Paint) {
  kit.face(corners, paint);
  kit.face(corners.toReversed(), paint);
}

/** An upright circle centred on `at`, looking towards +z. */
export function disc(kit: Kit, [x, y, z]: Point, radius: number, sides: number, paint: Paint) {
  const rim = oval([0, 0, 0], radius, radius, sides);
  kit.face(
    rim.map(([across, , deep]) => [x + across, y - deep, z]),
    paint,
  );
}

/** Half an ellipse, anticlockwise from the right. */
export function halfOval(width: number, height: number, steps: number): Pair[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (step / steps) * Math.PI;
    return [(width / 2) * Math.cos(angle), height * Math.sin(angle)];
  });
}

/** A round-headed doorway, looking towards +z: 5 triangles. */
export function arch(kit: Kit, [x, y, z]: Point, width: number, height: number, paint: Paint) {
  const shoulder = y + height - width / 2;
  const head = halfOval(width, width / 2, 4).map(
    ([across, up]): Point => [x + across, shoulder + up, z],
  );
  kit.face([[x - width / 2, y, z], [x + width / 2, y, z], ...head], paint);
}

/** A convex front view, anticlockwise, given depth along z. */
export function extrude(
  kit: Kit,
  [x, y, z]: Point,
  profile: readonly Pair[],
  depth: number,
  skin: Paint,
  ends: Paint = skin,
) {
  const [back, front] = spread(2, depth).map((deep) =>
    profile.map(([across, up]): Point => [x + across, y + up, z + deep]),
  );
  kit.loft([back, front], skin, ends);
  kit.face(back.toReversed(), ends);
}

/** A barrel roof that runs along z. */
export function vault(
  kit: Kit,
  at: Point,
  [width, height, depth]: Point,
  skin: Paint,
  ends: Paint = skin,
) {
  extrude(kit, at, halfOval(width, height, 6), depth, skin, ends);
}

/** A square spire or pyramid roof: 4 triangles. */
export function spire(kit: Kit, at: Point, width: number, height: number, paint: Paint) {
  kit.peak(rectangle(at, width, width), [at[0], at[1] + height, at[2]], paint);
}

export function star(kit: Kit, at: Point, radius: number, paint: Paint) {
  const ray: Point[] = [
    [-radius * 0.32, 0, 0],
    [radius * 0.32, 0, 0],
    [0, radius, 0],
  ];
  kit.place({ at }, () => radiating(kit, 5, () => sheet(kit, ray, paint)));
}
