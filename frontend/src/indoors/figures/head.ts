import { CanvasTexture, Mesh, MeshLambertMaterial, SphereGeometry, SRGBColorSpace } from "three";
import { featurePaths } from "../../avatar/features";
import { type Avatar, HAIR_COLOURS, OUTFIT_COLOURS, SKINS } from "../../avatar/options";
import { around } from "../../city/kit/arrange";
import type { Kit } from "../../city/kit/Kit";
import { shade } from "../../city/kit/paints";
import { cone, lathe } from "../../city/kit/shapes";
import { paintShapes } from "../paint";
import { ball, hex } from "./shapes";
import { heightOf } from "./skeleton";

const MIDDLE_Y = 1.65;
const RADIUS = 0.18;
const RISE = 0.195;
const FACE_PIXELS = 128;

type Hairdo = (kit: Kit, colour: number) => void;

/** Hair over the crown, tipped back to clear the forehead. */
const cap: Hairdo = (kit, colour) =>
  kit.place({ tilt: -0.68 }, () => ball(kit, [0, 0, 0], [0.205, 0.215], colour, 0.54));

function capAnd(more: Hairdo): Hairdo {
  return (kit, colour) => {
    cap(kit, colour);
    more(kit, colour);
  };
}

const HAIRDOS: Record<Avatar["hair"], Hairdo> = {
  bald: () => {},
  crop: cap,
  side: capAnd((kit, colour) =>
    kit.place({ at: [0.04, 0.145, 0.1], roll: -0.35 }, () =>
      ball(kit, [0, 0, 0], [0.125, 0.065], colour),
    ),
  ),
  afro: capAnd((kit, colour) => ball(kit, [0, 0.13, -0.085], [0.26, 0.22], colour)),
  spikes: capAnd((kit, colour) =>
    around(kit, 7, () =>
      kit.place({ tilt: 0.5 }, () => cone(kit, [0, 0.17, 0], [0.07, 0.16], 4, colour)),
    ),
  ),
  long: capAnd((kit, colour) => ball(kit, [0, -0.11, -0.09], [0.2, 0.29], colour)),
  bun: capAnd((kit, colour) => ball(kit, [0, 0.25, -0.07], [0.1, 0.09], colour)),
  braids: capAnd((kit, colour) => {
    for (const x of [-0.18, 0.18]) {
      for (const y of [-0.05, -0.14, -0.23, -0.32])
        ball(kit, [x, y, -y * 0.35], [0.045, 0.06], colour);
    }
  }),
  puffs: capAnd((kit, colour) => {
    for (const x of [-0.18, 0.18]) ball(kit, [x, 0.18, -0.02], [0.11, 0.11], colour);
  }),
  gele: capAnd((kit, colour) =>
    kit.place({ tilt: -0.45 }, () => {
      lathe(
        kit,
        [0, 0.05, 0],
        [
          [0.2, 0],
          [0.24, 0.13],
          [0.34, 0.27],
          [0, 0.2],
        ],
        12,
        colour,
        shade(colour, 0.7),
      );
    }),
  ),
  hijab: capAnd((kit, colour) => {
    ball(kit, [0, -0.02, -0.06], [0.215, 0.235], colour);
    lathe(
      kit,
      [0, -0.36, 0],
      [
        [0.2, 0],
        [0.21, 0.1],
        [0.12, 0.21],
      ],
      10,
      colour,
    );
  }),
};

/** These would come up through a hat, so they are tucked under it. */
const TALL_HAIR: Avatar["hair"][] = ["side", "afro", "spikes", "bun", "puffs"];

export function drawHead(kit: Kit, avatar: Avatar, hat?: (kit: Kit) => void): void {
  const skin = hex(SKINS[avatar.skin]);
  const isCloth = avatar.hair === "gele" || avatar.hair === "hijab";
  const hair = isCloth ? OUTFIT_COLOURS[avatar.outfit_colour] : HAIR_COLOURS[avatar.hair_colour];
  kit.place({ at: [0, MIDDLE_Y, 0] }, () => {
    ball(kit, [0, 0, 0], [RADIUS, RISE], skin);
    ball(kit, [0, -0.04, RADIUS - 0.005], [0.025, 0.028], shade(skin, 0.88));
    for (const x of [-RADIUS, RADIUS]) ball(kit, [x * 0.97, -0.02, 0], [0.03, 0.045], skin);
    const wearsHat = hat && !isCloth;
    HAIRDOS[wearsHat && TALL_HAIR.includes(avatar.hair) ? "crop" : avatar.hair](kit, hex(hair));
    if (wearsHat) kit.place({ tilt: -0.16 }, () => hat(kit));
  });
}

/** The portrait's eyes and mouth, on a mask just proud of the head. It hangs on the head bone. */
export function makeFace(avatar: Avatar): Mesh {
  const mask = new SphereGeometry(1, 10, 8, 0, Math.PI);
  const [position, uv] = [mask.getAttribute("position"), mask.getAttribute("uv")];
  for (let corner = 0; corner < uv.count; corner += 1) {
    uv.setXY(corner, (position.getX(corner) + 1) / 2, (position.getY(corner) + 1) / 2);
  }
  mask
    .scale(RADIUS * 1.04, RISE * 1.04, RADIUS * 1.04)
    .translate(0, MIDDLE_Y - heightOf("head"), 0);

  const canvas = Object.assign(document.createElement("canvas"), {
    width: FACE_PIXELS,
    height: FACE_PIXELS,
  });
  const pen = canvas.getContext("2d");
  if (pen) {
    // A portrait's head is 32 units across, round (32, 30).
    pen.scale(FACE_PIXELS / 32, FACE_PIXELS / 32);
    pen.translate(-16, -14.5);
    paintShapes(pen, featurePaths(avatar));
  }
  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  return new Mesh(mask, new MeshLambertMaterial({ map, transparent: true, depthWrite: false }));
}
