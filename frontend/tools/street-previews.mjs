/** Draws the picture that a shared Spare Change link shows, for each ending in each language. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { bundleText, quoted } from "./games.mjs";

const OUT = "public/street-previews";
const THAI = "node_modules/@fontsource/noto-sans-thai-looped/files/noto-sans-thai-looped-thai";
const SHRINK = 0.5;

GlobalFonts.registerFromPath("src/shell/styles/nunito-text.woff2", "Nunito Text");
GlobalFonts.registerFromPath(`${THAI}-700-normal.woff2`, "Noto Sans Thai Looped");

const parts = ["keepsake/paint.ts", "scene/paint.ts", "engine/vocabulary.ts"];
const entry = parts.map((part) => `export * from ${quoted("src/streetlife", part)};`).join("\n");
const code = Buffer.from(await bundleText(entry, { format: "esm" })).toString("base64");
const { paintKeepsake, paintScene, SCENES, SIZES } = await import(
  `data:text/javascript;base64,${code}`
);
const read = (file) => JSON.parse(readFileSync(`src/streetlife/${file}.json`));

mkdirSync(OUT, { recursive: true });
for (const [index, ending] of read("content/endings").entries()) {
  const scene = createCanvas(160, 80);
  const fate = ending.death ? "died" : ending.taken ? "taken" : "escaped";
  const picture = {
    // One picture serves every life with this ending, so it shows no city's landmark.
    city: "",
    spot: ending.id,
    scene: SCENES[index % SCENES.length],
    phase: fate === "escaped" ? 0 : 2,
    person: { from: "", name: index, age: 40 },
    fate,
    weather: "clear",
  };
  paintScene(scene.getContext("2d"), picture);
  for (const language of ["en", "th"]) {
    const card = createCanvas(...SIZES.card.map((side) => side * SHRINK));
    const canvas = card.getContext("2d");
    canvas.scale(SHRINK, SHRINK);
    paintKeepsake(canvas, {
      size: "card",
      theme: "dusk",
      scene,
      title: ending[`title_${language}`],
      paragraphs: [`“${ending[`line_${language}`]}”`],
      footer: read(`words/${language}`).title,
    });
    writeFileSync(`${OUT}/${ending.id}-${language}.jpg`, await card.encode("jpeg", 72));
  }
}
