/** Lays every game's picture out on one labelled sheet: `node tools/game-sheet.mjs`. */

import { readdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { createCanvas, GlobalFonts, loadImage } from "@napi-rs/canvas";

const [ACROSS, WIDTH, HEIGHT, LABEL, GAP] = [13, 150, 225, 22, 4];
const HOMES = ["src/games/score", "src/tables", "src/arcade/games"];

GlobalFonts.registerFromPath("src/shell/styles/nunito-text.woff2", "Nunito");

const pictures = HOMES.flatMap((home) =>
  readdirSync(home, { recursive: true })
    .filter((path) => /^picture\.(webp|svg)$/.test(basename(path)))
    .sort()
    .map((path) => `${home}/${path}`),
);
const rows = Math.ceil(pictures.length / ACROSS);
const sheet = createCanvas(ACROSS * (WIDTH + GAP), rows * (HEIGHT + LABEL));
const canvas = sheet.getContext("2d");
canvas.fillStyle = "#2c2446";
canvas.fillRect(0, 0, sheet.width, sheet.height);
Object.assign(canvas, { fillStyle: "#fff", font: "14px Nunito", textAlign: "center" });

for (const [index, path] of pictures.entries()) {
  const x = (index % ACROSS) * (WIDTH + GAP) + GAP / 2;
  const y = Math.floor(index / ACROSS) * (HEIGHT + LABEL);
  canvas.drawImage(await loadImage(path), x, y, WIDTH, HEIGHT);
  canvas.fillText(basename(dirname(path)), x + WIDTH / 2, y + HEIGHT + 15);
}
writeFileSync("../docs/images/games.webp", await sheet.encode("webp", 80));
console.log(`${pictures.length} games`);
