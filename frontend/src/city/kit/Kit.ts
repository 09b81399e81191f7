import { BufferGeometry, Color, Float32BufferAttribute, Matrix4, Vector3 } from "three";

/** x, y, z in tiles. A tile is 1 across, y is up, and a storey is `STOREY` high. */
export type Point = readonly [number, number, number];

export const STOREY = 0.14;

/** How the one city material treats a face. Windows are drawn by it, and cost no triangles. */
export const SURFACES = { plain: 0, windows: 1, glass: 2, lamp: 3, water: 4, floodlit: 5 } as const;

export interface Finish {
  color: number;
  surface?: keyof typeof SURFACES;
}

export type Paint = number | Finish;

export interface Placing {
  at?: Point;
  /** Radians about y, then x, then z. */
  turn?: number;
  tilt?: number;
  roll?: number;
  scale?: number;
}

const point = new Vector3();
const tint = new Color();

/**
 * Gathers flat-shaded triangles from any number of models into one geometry, so that a whole
 * stretch of town is one draw call. Solids stand on their `at` point and have no underside.
 */
export class Kit {
  private readonly positions: number[] = [];
  private readonly colors: number[] = [];
  private readonly surfaces: number[] = [];
  private readonly pivots: number[] = [];
  private readonly spins: number[] = [];
  private frame = new Matrix4();
  private pivot = new Vector3();
  private spin = new Vector3();

  get triangles(): number {
    return this.surfaces.length / 3;
  }

  /** Draw in a moved, turned or scaled frame. */
  place({ at = [0, 0, 0], turn = 0, tilt = 0, roll = 0, scale = 1 }: Placing, draw: () => void) {
    const outer = this.frame;
    this.frame = outer.clone().multiply(new Matrix4().makeTranslation(...at));
    if (turn) this.frame.multiply(new Matrix4().makeRotationY(turn));
    if (tilt) this.frame.multiply(new Matrix4().makeRotationX(tilt));
    if (roll) this.frame.multiply(new Matrix4().makeRotationZ(roll));
    if (scale !== 1) this.frame.scale(point.setScalar(scale));
    draw();
    this.frame = outer;
  }

  /** Draw something that the material keeps turning about `axis` through `at`. */
  spinning(at: Point, axis: Point, radiansASecond: number, draw: () => void) {
    const [outerPivot, outerSpin] = [this.pivot, this.spin];
    this.pivot = new Vector3(...at).applyMatrix4(this.frame);
    this.spin = new Vector3(...axis).transformDirection(this.frame).multiplyScalar(radiansASecond);
    this.place({ at }, draw);
    [this.pivot, this.spin] = [outerPivot, outerSpin];
  }

  /** A convex face, its corners anticlockwise as seen from outside. */
  face(corners: readonly Point[], paint: Paint) {
    const { color, surface = "plain" } = typeof paint === "number" ? { color: paint } : paint;
    tint.setHex(color);
    for (let index = 2; index < corners.length; index += 1) {
      for (const corner of [corners[0], corners[index - 1], corners[index]]) {
        point.set(...corner).applyMatrix4(this.frame);
        this.positions.push(point.x, point.y, point.z);
        this.colors.push(tint.r, tint.g, tint.b);
        this.surfaces.push(SURFACES[surface]);
        this.pivots.push(this.pivot.x, this.pivot.y, this.pivot.z);
        this.spins.push(this.spin.x, this.spin.y, this.spin.z);
      }
    }
  }

  /** A level rectangle: 2 triangles. */
  flat(at: Point, width: number, depth: number, paint: Paint) {
    this.face(rectangle(at, width, depth), paint);
  }

  /** An upright rectangle that looks towards +z, such as a door or a sign: 2 triangles. */
  panel([x, y, z]: Point, width: number, height: number, paint: Paint) {
    const [left, right, top] = [x - width / 2, x + width / 2, y + height];
    const corners: Point[] = [
      [left, y, z],
      [right, y, z],
      [right, top, z],
      [left, top, z],
    ];
    this.face(corners, paint);
  }

  /** 10 triangles. */
  box(at: Point, [width, height, depth]: Point, walls: Paint, top: Paint = walls) {
    const above: Point = [at[0], at[1] + height, at[2]];
    this.loft([rectangle(at, width, depth), rectangle(above, width, depth)], walls, top);
  }

  /** Walls through a stack of outlines with equal corner counts, and a lid on the last. */
  loft(outlines: readonly (readonly Point[])[], walls: Paint, top?: Paint) {
    for (let level = 1; level < outlines.length; level += 1) {
      const [low, high] = [outlines[level - 1], outlines[level]];
      low.forEach((corner, index) => {
        const next = (index + 1) % low.length;
        this.face([corner, low[next], high[next], high[index]], walls);
      });
    }
    if (top !== undefined) this.face(outlines[outlines.length - 1], top);
  }

  /** An outline drawn up to a point: a pyramid, a cone, a spire. One triangle a side. */
  peak(outline: readonly Point[], tip: Point, paint: Paint) {
    outline.forEach((corner, index) => {
      this.face([corner, outline[(index + 1) % outline.length], tip], paint);
    });
  }

  /** A roof with its ridge along x: 6 triangles. `hip` draws the ridge's ends in. */
  roof(at: Point, [width, height, depth]: Point, slopes: Paint, ends: Paint = slopes, hip = 0) {
    const [frontLeft, frontRight, backRight, backLeft] = rectangle(at, width, depth);
    const left: Point = [at[0] - width / 2 + hip, at[1] + height, at[2]];
    const right: Point = [at[0] + width / 2 - hip, at[1] + height, at[2]];
    this.face([frontLeft, frontRight, right, left], slopes);
    this.face([backRight, backLeft, left, right], slopes);
    this.face([frontRight, backRight, right], ends);
    this.face([backLeft, frontLeft, left], ends);
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute("color", new Float32BufferAttribute(this.colors, 3));
    geometry.setAttribute("surface", new Float32BufferAttribute(this.surfaces, 1));
    geometry.setAttribute("pivot", new Float32BufferAttribute(this.pivots, 3));
    geometry.setAttribute("spin", new Float32BufferAttribute(this.spins, 3));
    geometry.computeVertexNormals();
    return geometry;
  }
}

/** Outlines run anticlockwise as seen from above. */
export function rectangle([x, y, z]: Point, width: number, depth: number): Point[] {
  const [across, deep] = [width / 2, depth / 2];
  return [
    [x - across, y, z + deep],
    [x + across, y, z + deep],
    [x + across, y, z - deep],
    [x - across, y, z - deep],
  ];
}

export function ring([x, y, z]: Point, radius: number, sides: number, turn = 0): Point[] {
  return Array.from({ length: sides }, (_, side): Point => {
    const angle = turn + (side / sides) * 2 * Math.PI;
    return [x + radius * Math.sin(angle), y, z + radius * Math.cos(angle)];
  });
}
