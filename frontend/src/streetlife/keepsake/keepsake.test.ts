import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { ACHIEVEMENTS } from "../achievements";
import { ENDINGS } from "../content";
import { LAYOUTS, layOut } from "./paint";
import { THEME_IDS, themesFor } from "./themes";

const THAI = "node_modules/@fontsource/noto-sans-thai-looped/files/noto-sans-thai-looped-thai";
const SMALLEST_PX = 22;

GlobalFonts.registerFromPath("src/shell/styles/nunito-text.woff2", "Nunito Text");
GlobalFonts.registerFromPath(`${THAI}-700-normal.woff2`, "Noto Sans Thai Looped");

test.each(["th", "en"])("every ending fits a poster in %s, and loses no letter", (language) => {
  const canvas = createCanvas(1, 1).getContext("2d");
  for (const ending of Object.values(ENDINGS)) {
    const [title, ...paragraphs] = ["title", "epitaph", "line"].map(
      (field) => ending[`${field}_${language}`],
    );
    const lines = layOut(canvas, { size: "poster", title, paragraphs });
    expect(lines.map(({ text }) => text).join("")).toBe([title, ...paragraphs].join(""));
    for (const { text, font } of lines) {
      canvas.font = font;
      // A closing mark may hang in the margin.
      expect(canvas.measureText(text.trim()).width).toBeLessThan(LAYOUTS.poster.words[2] + 40);
      expect(Number(/(\d+)px/.exec(font)[1])).toBeGreaterThanOrEqual(SMALLEST_PX);
      expect(text, "A line must not open with a Thai mark").not.toMatch(/^[\p{M}ๆ]/u);
    }
  }
});

test("achievements unlock every theme but those that credits buy", () => {
  expect(themesFor(2, [])).toEqual(["dusk"]);
  expect(themesFor(3, ["gilded"])).toEqual(["dusk", "dawn", "gilded"]);
  const earned = themesFor(ACHIEVEMENTS.length, []);
  expect(THEME_IDS.filter((id) => !earned.includes(id))).toEqual(["neon", "gilded"]);
});
