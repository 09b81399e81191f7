import {
  Bone,
  type BufferGeometry,
  Float32BufferAttribute,
  MathUtils,
  Uint8BufferAttribute,
} from "three";
import { Kit, type Point } from "../../city/kit/Kit";

export const SHOULDER_X = 0.235;
export const HIP_X = 0.095;

/** Where each of the twelve bones starts at rest, and the bone it hangs from. Left is +x. */
const JOINTS = {
  hips: [[0, 0.92, 0], null],
  waist: [[0, 1.02, 0], "hips"],
  chest: [[0, 1.2, 0], "waist"],
  head: [[0, 1.47, 0], "chest"],
  leftArm: [[SHOULDER_X, 1.38, 0], "chest"],
  leftForearm: [[SHOULDER_X, 1.12, 0], "leftArm"],
  rightArm: [[-SHOULDER_X, 1.38, 0], "chest"],
  rightForearm: [[-SHOULDER_X, 1.12, 0], "rightArm"],
  leftThigh: [[HIP_X, 0.88, 0], "hips"],
  leftShin: [[HIP_X, 0.48, 0], "leftThigh"],
  rightThigh: [[-HIP_X, 0.88, 0], "hips"],
  rightShin: [[-HIP_X, 0.48, 0], "rightThigh"],
} as const satisfies Record<string, [Point, string | null]>;

export type BoneName = keyof typeof JOINTS;

export const BONE_NAMES = Object.keys(JOINTS) as BoneName[];
export const SIDES = [
  { side: "left", sign: 1 },
  { side: "right", sign: -1 },
] as const;

/** Skin this near a joint follows both of its bones, so that it bends and does not crack. */
const BLEND = 0.06;

export const heightOf = (name: BoneName): number => JOINTS[name][0][1];

export function makeBones(): Record<BoneName, Bone> {
  const bones = {} as Record<BoneName, Bone>;
  for (const name of BONE_NAMES) {
    const [[x, y], parent] = JOINTS[name];
    const [fromX, fromY] = parent ? JOINTS[parent][0] : [0, 0];
    bones[name] = new Bone();
    bones[name].position.set(x - fromX, y - fromY, 0);
    bones[name].rotation.order = "XZY";
    if (parent) bones[parent].add(bones[name]);
  }
  return bones;
}

/** A kit that remembers which bones each part was drawn on. */
export class Skin extends Kit {
  private readonly chains: (readonly BoneName[])[] = [];

  /** Draw on a chain of bones, listed from the top down. Height decides which one moves a corner. */
  on(chain: readonly BoneName[], draw: () => void): void {
    draw();
    while (this.chains.length < this.triangles * 3) this.chains.push(chain);
  }

  override geometry(): BufferGeometry {
    const geometry = super.geometry();
    const positions = geometry.getAttribute("position");
    const [indices, weights]: number[][] = [[], []];
    this.chains.forEach((chain, corner) => {
      const [upper, lower, share] = bonesAt(chain, positions.getY(corner));
      indices.push(BONE_NAMES.indexOf(upper), BONE_NAMES.indexOf(lower), 0, 0);
      weights.push(share, 1 - share, 0, 0);
    });
    for (const unused of ["surface", "pivot", "spin"]) geometry.deleteAttribute(unused);
    geometry.setAttribute("skinIndex", new Uint8BufferAttribute(indices, 4));
    geometry.setAttribute("skinWeight", new Float32BufferAttribute(weights, 4));
    return geometry;
  }
}

/** The two bones that move skin at a height, and the first one's share. */
function bonesAt([upper, ...rest]: readonly BoneName[], y: number): [BoneName, BoneName, number] {
  const [lower] = rest;
  if (!lower) return [upper, upper, 1];
  const joint = heightOf(JOINTS[lower][1] === upper ? lower : upper);
  if (y < joint - BLEND) return bonesAt(rest, y);
  return [upper, lower, MathUtils.smoothstep(y, joint - BLEND, joint + BLEND)];
}
