import type { Avatar } from "../avatar/options";
import { portraitPaths } from "../avatar/portrait-paths";
import { paintShapes } from "./paint";

export const PHOTO = { width: 900, height: 1000 };

const FRAME = 420;
const MARGIN = 20;
const SHOTS: { backdrop: string; tilt: number; face: Partial<Avatar> }[] = [
  { backdrop: "#ffd98a", tilt: 0, face: {} },
  { backdrop: "#b5e6ff", tilt: -0.14, face: { eyes: "wink", mouth: "smirk" } },
  { backdrop: "#ffc9d6", tilt: 0.12, face: { eyes: "bright", mouth: "open" } },
  { backdrop: "#c9f0c0", tilt: -0.06, face: { eyes: "happy", mouth: "grin", extra: "shades" } },
];

function paintSunburst(pen: CanvasRenderingContext2D, colour: string): void {
  const rays = pen.createConicGradient(0, FRAME / 2, FRAME / 2);
  for (let ray = 0; ray < 24; ray += 1) {
    for (const edge of [ray, ray + 1])
      rays.addColorStop(edge / 24, ray % 2 ? colour : `${colour}99`);
  }
  pen.fillStyle = rays;
  pen.fillRect(0, 0, FRAME, FRAME);
}

/** Four shots of one or two people pulling faces, over a caption. */
export function paintPhoto(
  pen: CanvasRenderingContext2D,
  sitters: Avatar[],
  caption: string,
): void {
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, PHOTO.width, PHOTO.height);
  SHOTS.forEach(({ backdrop, tilt, face }, shot) => {
    pen.save();
    pen.translate(
      MARGIN + (shot % 2) * (FRAME + MARGIN),
      MARGIN + Math.floor(shot / 2) * (FRAME + MARGIN),
    );
    pen.clip(new Path2D(`M0 0h${FRAME}v${FRAME}H0z`));
    paintSunburst(pen, backdrop);
    sitters.forEach((avatar, place) => {
      const scale = sitters.length > 1 ? 5 : 6.4;
      pen.save();
      pen.translate((FRAME * (place + 0.5)) / sitters.length, FRAME + 22);
      pen.rotate(place ? -tilt : tilt);
      pen.scale(scale, scale);
      pen.translate(-32, -64);
      // The first shape is the portrait's own backdrop.
      paintShapes(pen, portraitPaths({ ...avatar, ...face }).slice(1));
      pen.restore();
    });
    pen.restore();
  });
  pen.fillStyle = "#241c33";
  pen.font = "800 44px 'Nunito Variable', sans-serif";
  pen.textAlign = "center";
  pen.fillText(caption, PHOTO.width / 2, PHOTO.height - 44, PHOTO.width - 2 * MARGIN);
}
