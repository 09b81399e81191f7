import type { BufferGeometry } from "three";
import { type Avatar, OUTFIT_COLOURS, SKINS } from "../../avatar/options";
import { IRON, shade, WHITE } from "../../city/kit/paints";
import { drawHead } from "./head";
import { OUTFITS, type Outfit } from "./outfits";
import { ball, hex, type Slice, tube } from "./shapes";
import { HIP_X, SHOULDER_X, SIDES, Skin } from "./skeleton";
import { UNIFORMS } from "./uniforms";

const TORSO: Slice[] = [
  [0.94, 0.18, 0.125],
  [1.06, 0.165, 0.118],
  [1.2, 0.19, 0.128],
  [1.36, 0.205, 0.128],
  [1.43, 0.16, 0.09],
  [1.45, 0.07],
];
const PELVIS: Slice[] = [
  [0.8, 0.15, 0.09],
  [0.86, 0.185, 0.12],
  [0.96, 0.17, 0.115],
];
const ARM: Slice[] = [
  [0.89, 0.035],
  [1.04, 0.046],
  [1.12, 0.045],
  [1.22, 0.052],
  [1.38, 0.056],
];
const LEG: Slice[] = [
  [0.08, 0.045],
  [0.36, 0.062],
  [0.48, 0.062],
  [0.58, 0.072],
  [0.88, 0.085],
];

/** Cloth over a limb, from a height upwards. */
function covering(limb: Slice[], from: number, looseness = 0.012): Slice[] {
  return limb.filter(([y]) => y >= from).map(([y, radius]) => [y, radius + looseness]);
}

function drawArm(skin: Skin, sign: number, tone: number, { top, sleeves }: Outfit): void {
  const x = sign * SHOULDER_X;
  tube(skin, x, ARM, tone, 6);
  ball(skin, [x, 1.375, 0], [0.074, 0.07], sleeves === "none" ? tone : top);
  if (sleeves === "short") tube(skin, x, covering(ARM, 1.2), top, 6);
  if (sleeves === "long") tube(skin, x, covering(ARM, 0), top, 6);
  if (sleeves === "wide")
    tube(
      skin,
      x,
      [
        [0.98, 0.08, 0.15],
        [1.12, 0.08, 0.12],
        [1.38, 0.072],
      ],
      top,
      6,
    );
  ball(skin, [x, 0.84, 0], [0.05, 0.068], tone);
  ball(skin, [x, 0.86, 0.05], [0.02, 0.036], tone);
}

function drawLeg(skin: Skin, sign: number, tone: number, outfit: Outfit): void {
  const x = sign * HIP_X;
  const { trousers, shorts, top, hem } = outfit;
  tube(skin, x, LEG, tone, 6);
  if (trousers !== undefined) tube(skin, x, covering(LEG, shorts ? 0.55 : 0), trousers, 6);
  // Half a skirt on each leg, so that it follows a step or a lap.
  if (hem) {
    const knee = Math.max(hem, 0.48) + 0.02;
    tube(
      skin,
      x * 0.9,
      [
        [hem, 0.17],
        [knee, 0.16],
        [0.95, 0.1, 0.125],
      ],
      top,
    );
  }
  skin.box([x, 0, 0.04], [0.125, 0.03, 0.26], WHITE);
  skin.box([x, 0.03, 0.035], [0.11, 0.065, 0.235], top === IRON ? IRON : shade(top, 0.5));
}

/** A whole person but for the face, as one skinned geometry. */
export function bodyOf(avatar: Avatar, uniform?: string | null): BufferGeometry {
  const skin = new Skin();
  const tone = hex(SKINS[avatar.skin]);
  const outfit =
    UNIFORMS[uniform ?? ""] ?? OUTFITS[avatar.outfit](hex(OUTFIT_COLOURS[avatar.outfit_colour]));
  skin.on(["head"], () => drawHead(skin, avatar, outfit.hat));
  skin.on(["chest", "waist", "hips"], () => {
    tube(
      skin,
      0,
      [
        [1.42, 0.06],
        [1.52, 0.055],
      ],
      tone,
      6,
    );
    tube(skin, 0, TORSO, outfit.top, 10);
    tube(skin, 0, PELVIS, outfit.hem ? outfit.top : (outfit.trousers ?? outfit.top), 10);
    outfit.trim?.(skin);
  });
  for (const { side, sign } of SIDES) {
    skin.on([`${side}Arm`, `${side}Forearm`], () => drawArm(skin, sign, tone, outfit));
    skin.on([`${side}Thigh`, `${side}Shin`], () => drawLeg(skin, sign, tone, outfit));
  }
  return skin.geometry();
}
