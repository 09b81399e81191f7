/** A square picture of something won, drawn in the browser from the art that is on screen. */

export interface Boast {
  kicker: string;
  title: string;
  lines: string[];
  colour: string;
}

const SIDE = 1080;
const MARGIN = 70;
const ART = { top: 140, side: 480 };
const RAYS = 16;

async function imageOf(art: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = art.cloneNode(true) as SVGSVGElement;
  for (const size of ["width", "height"]) copy.setAttribute(size, String(ART.side));
  const image = new Image();
  const markup = new XMLSerializer().serializeToString(copy);
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  return image;
}

function paintSunburst(pen: CanvasRenderingContext2D, colour: string): void {
  const middle = [SIDE / 2, ART.top + ART.side / 2] as const;
  pen.fillStyle = "#241c4d";
  pen.fillRect(0, 0, SIDE, SIDE);
  const glow = pen.createRadialGradient(...middle, 0, ...middle, SIDE * 0.55);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  pen.fillStyle = glow;
  for (let ray = 0; ray < RAYS; ray += 1) {
    pen.beginPath();
    pen.moveTo(...middle);
    pen.arc(...middle, SIDE, (2 * ray * Math.PI) / RAYS, ((2 * ray + 1) * Math.PI) / RAYS);
    pen.fill();
  }
}

export async function drawBoast(art: SVGSVGElement, boast: Boast): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw pictures");
  const family = getComputedStyle(document.body).fontFamily;
  const write = (text: string, y: number, size: number, colour: string) => {
    Object.assign(pen, { font: `800 ${size}px ${family}`, fillStyle: colour, textAlign: "center" });
    pen.fillText(text, SIDE / 2, y, SIDE - 2 * MARGIN);
  };
  paintSunburst(pen, boast.colour);
  pen.drawImage(await imageOf(art), (SIDE - ART.side) / 2, ART.top);
  write(boast.kicker, 105, 46, "#ffffff");
  write(boast.title, 740, 96, "#ffffff");
  for (const [row, line] of boast.lines.entries()) write(line, 815 + row * 56, 36, "#d9d1ff");
  write(`Newtown · ${location.host}`, 1020, 40, "#35d39a");
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture failed"))));
  });
}
