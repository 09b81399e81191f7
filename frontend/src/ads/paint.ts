/** A billboard's face as a canvas, for the 3D city. `Billboard.tsx` is the same design in HTML. */
import type { BillboardAd } from "./billboards";

const WIDTH = 512;
const HEIGHT = 256;
const STRIP = 44;
const MOST_KEPT = 64;
const INK = "#2c2446";

const faces = new Map<string, Promise<HTMLCanvasElement>>();

/** The same ad gives the same canvas, so a texture can be kept by it. Null is an empty board. */
export function paintBillboard(ad: BillboardAd | null): Promise<HTMLCanvasElement> {
  const key = ad ? `${ad.picture_url} ${ad.headline}` : "";
  if (faces.size > MOST_KEPT) faces.clear();
  const face = faces.get(key) ?? paint(ad);
  faces.set(key, face);
  return face;
}

async function paint(ad: BillboardAd | null): Promise<HTMLCanvasElement> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const brush = canvas.getContext("2d");
  if (!brush) return canvas;
  brush.textAlign = "center";
  brush.textBaseline = "middle";
  brush.fillStyle = "#fff2c4";
  brush.fillRect(0, 0, WIDTH, HEIGHT);
  if (!ad) {
    write(brush, "Your ad here", WIDTH / 2, 108, 68, INK);
    write(brush, "Tap to advertise", WIDTH / 2, 174, 32, "#5039cc");
    return canvas;
  }
  await drawPicture(brush, ad.picture_url).catch(() => {
    write(brush, ad.brand, WIDTH / 2, 108, 56, INK);
  });
  brush.fillStyle = INK;
  brush.fillRect(0, HEIGHT - STRIP, WIDTH, STRIP);
  brush.fillRect(8, 8, 48, 30);
  write(brush, ad.headline, WIDTH / 2, HEIGHT - STRIP / 2, 26, "#fff");
  write(brush, "Ad", 32, 24, 20, "#fff");
  return canvas;
}

async function drawPicture(brush: CanvasRenderingContext2D, url: string): Promise<void> {
  const picture = Object.assign(new Image(), { src: url });
  await picture.decode();
  const room = HEIGHT - STRIP;
  const scale = Math.min(WIDTH / picture.width, room / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  // The corner pixel fills the margins, so that a logo on a plain ground fills the board.
  brush.drawImage(picture, 0, 0, 1, 1, 0, 0, WIDTH, room);
  brush.drawImage(picture, (WIDTH - width) / 2, (room - height) / 2, width, height);
}

function write(
  brush: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  brush.font = `900 ${size}px "Nunito Text", "Nunito Variable", system-ui, sans-serif`;
  brush.fillStyle = colour;
  brush.fillText(text, x, y, WIDTH - 24);
}
