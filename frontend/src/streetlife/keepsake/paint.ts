/** The share card and the poster. The canvas shapes the text, so Thai marks stack as they should. */

import { decorate } from "./ornaments";
import { THEMES, type ThemeId } from "./themes";

export const SIZES = { card: [1200, 630], poster: [1080, 1350] } as const;
export const FONTS = '"Nunito Text", "Noto Sans Thai Looped", sans-serif';

export interface Keepsake {
  size: keyof typeof SIZES;
  theme: ThemeId;
  scene: CanvasImageSource;
  /** Whose life it was, above the title. */
  heading?: string;
  title: string;
  /** The ending's line, and on a poster its epitaph before that. */
  paragraphs: string[];
  footer: string;
}

export interface Line {
  text: string;
  font: string;
  isAccent: boolean;
  /** Of the baseline. */
  y: number;
}

type Box = [x: number, y: number, width: number, height: number];

/** The part of the scene that is shown, where it goes, and where the words go. */
export const LAYOUTS: Record<Keepsake["size"], Record<"crop" | "picture" | "words", Box>> = {
  card: { crop: [34, 0, 76, 80], picture: [0, 0, 600, 630], words: [644, 36, 512, 490] },
  poster: { crop: [0, 0, 160, 80], picture: [0, 0, 1080, 540], words: [64, 570, 952, 670] },
};
const LARGEST_TYPE = { card: 1.35, poster: 1.4 };
// Enough for a Thai tone mark over a vowel to clear the vowel under the line above.
const LEADING = 1.5;

/** Thai has no spaces between words, so lines break where the segmenter finds them. */
function wrapped(canvas: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [""];
  const words = new Intl.Segmenter("th", { granularity: "word" }).segment(text);
  for (const { segment, isWordLike } of words) {
    const longer = lines[lines.length - 1] + segment;
    const mayBreak =
      isWordLike && !segment.startsWith("ๆ") && !/[“‘]$/.test(lines[lines.length - 1]);
    if (mayBreak && canvas.measureText(longer).width > width) lines.push(segment);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

function typeset(canvas: CanvasRenderingContext2D, keepsake: Keepsake, scale: number): Line[] {
  const lines: Line[] = [];
  let y = 0;

  function add(text: string, size: number, weight: number, isAccent: boolean, gap: number): void {
    const font = `${weight} ${Math.round(size * scale)}px ${FONTS}`;
    canvas.font = font;
    for (const line of wrapped(canvas, text, LAYOUTS[keepsake.size].words[2])) {
      y += size * scale * LEADING;
      lines.push({ text: line, font, isAccent, y });
    }
    y += gap * scale;
  }

  if (keepsake.heading) add(keepsake.heading, 22, 700, false, -8);
  add(keepsake.title, 52, 800, true, 12);
  for (const [index, paragraph] of keepsake.paragraphs.entries()) {
    const isQuoted = index > 0;
    add(paragraph, isQuoted ? 36 : 31, isQuoted ? 700 : 500, isQuoted, 22);
  }
  return lines;
}

/** The words, in the largest type at which they fit, in the middle of their box. */
export function layOut(canvas: CanvasRenderingContext2D, keepsake: Keepsake): Line[] {
  const [, top, , height] = LAYOUTS[keepsake.size].words;
  for (let scale = LARGEST_TYPE[keepsake.size]; ; scale *= 0.95) {
    const lines = typeset(canvas, keepsake, scale);
    const spare = height - lines[lines.length - 1].y;
    if (spare >= 0) return lines.map((line) => ({ ...line, y: top + line.y + spare / 3 }));
  }
}

export function paintKeepsake(canvas: CanvasRenderingContext2D, keepsake: Keepsake): void {
  const [width, height] = SIZES[keepsake.size];
  const { crop, picture, words } = LAYOUTS[keepsake.size];
  const theme = THEMES[keepsake.theme];
  canvas.fillStyle = theme.paper;
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingEnabled = false;
  canvas.drawImage(keepsake.scene, ...crop, ...picture);
  if (theme.wash) {
    [canvas.fillStyle, canvas.globalCompositeOperation] = theme.wash;
    canvas.fillRect(...picture);
    canvas.globalCompositeOperation = "source-over";
  }
  decorate(canvas, theme, SIZES[keepsake.size]);

  for (const { text, font, isAccent, y } of layOut(canvas, keepsake)) {
    canvas.font = font;
    canvas.fillStyle = isAccent ? theme.accent : theme.ink;
    canvas.fillText(text, words[0], y);
  }
  canvas.font = `700 24px ${FONTS}`;
  canvas.fillStyle = theme.accent;
  canvas.fillText(keepsake.footer, words[0], height - 46, words[2]);
}
