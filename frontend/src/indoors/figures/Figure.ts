import {
  Euler,
  Group,
  MeshLambertMaterial,
  Quaternion,
  Skeleton,
  SkinnedMesh,
  type Vector3,
} from "three";
import type { Avatar } from "../../avatar/options";
import { dispose } from "../../city/stage/dispose";
import { bodyOf } from "./body";
import { makeFace } from "./head";
import type { Limb, Posture } from "./postures";
import { BONE_NAMES, type BoneName, heightOf, makeBones, SIDES } from "./skeleton";

const SHIN = heightOf("leftShin");
const THIGH = heightOf("leftThigh") - SHIN;
const PELVIS = heightOf("hips") - heightOf("leftThigh");

const angles = new Euler(0, 0, 0, "XZY");
const wanted = new Quaternion();

/** How far below the hip a leg reaches. */
function reach([forward, out, bend]: Limb): number {
  return (THIGH * Math.cos(forward) + SHIN * Math.cos(forward - bend)) * Math.cos(out);
}

/** A person: one draw call for the body and one for the face. */
export class Figure extends Group {
  private readonly bones = makeBones();
  private readonly body: SkinnedMesh;

  constructor(avatar: Avatar, uniform?: string | null) {
    super();
    this.body = new SkinnedMesh(
      bodyOf(avatar, uniform),
      new MeshLambertMaterial({ vertexColors: true }),
    );
    this.body.add(this.bones.hips);
    this.body.bind(new Skeleton(BONE_NAMES.map((name) => this.bones[name])));
    // Bounds measured in one posture would not hold in the next.
    this.body.frustumCulled = false;
    this.bones.head.add(makeFace(avatar));
    this.add(this.body);
  }

  /** Move `ease` of the way to a posture, with the lower foot on the floor. */
  assume(posture: Posture, ease = 1): void {
    const turn = (name: BoneName, x: number, y: number, z: number): void => {
      this.bones[name].quaternion.slerp(wanted.setFromEuler(angles.set(x, y, z)), ease);
    };
    for (const name of ["hips", "waist", "chest", "head"] as const) {
      const [nod, round, lean] = posture[name] ?? [0, 0, 0];
      turn(name, nod, round, lean);
    }
    SIDES.forEach(({ side, sign }, index) => {
      const [arm, leg] = [posture.arms[index], posture.legs[index]];
      turn(`${side}Arm`, -arm[0], sign * (arm[3] ?? 0), sign * arm[1]);
      turn(`${side}Forearm`, -arm[2], 0, 0);
      turn(`${side}Thigh`, -leg[0], sign * (leg[3] ?? 0), sign * leg[1]);
      turn(`${side}Shin`, leg[2], 0, 0);
    });
    const y = Math.max(...posture.legs.map(reach)) + PELVIS + (posture.hop ?? 0);
    this.bones.hips.position.lerp({ x: posture.sway ?? 0, y, z: 0 }, ease);
    this.body.rotation.y = posture.spin ?? 0;
  }

  rightHand(into: Vector3): Vector3 {
    return this.bones.rightForearm.localToWorld(into.set(0, -0.3, 0.03));
  }

  discard(): void {
    this.body.skeleton.dispose();
    dispose(this);
  }
}
