/** Draws public/icons from app-icon.svg. Run it in frontend/: `uv run node tools/app-icons.mjs`. */
import { writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";

const drawing = await loadImage("tools/app-icon.svg");

for (const size of [192, 512]) {
  // A launcher cuts a maskable icon to its own shape, so that one keeps its corners.
  for (const [prefix, radius] of [
    ["", size * 0.22],
    ["maskable-", 0],
  ]) {
    const canvas = createCanvas(size, size);
    const context = canvas.getContext("2d");
    context.imageSmoothingQuality = "high";
    context.roundRect(0, 0, size, size, radius);
    context.clip();
    context.drawImage(drawing, 0, 0, size, size);
    writeFileSync(`public/icons/${prefix}${size}.png`, canvas.toBuffer("image/png"));
  }
}
