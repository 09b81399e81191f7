/** The share card and the poster. The canvas shapes the text, so Thai marks stack as they should. */

import { SCENE_HEIGHT, SCENE_WIDTH } from "../scene/pixels";

export const THEMES = {
  dusk: { paper: "#1a1529", ink: "#f4e9dc", accent: "#f5bd87" },
  neon: { paper: "#120a2e", ink: "#3df5ff", accent: "#ff4fd8" },
  gilded: { paper: "#2a1a08", ink: "#fff1cf", accent: "#ffd76a" },
};

export const SIZES = { card: [1200, 630], poster: [1080, 1350] } as const;

export interface Keepsake {
  size: keyof typeof SIZES;
  theme: keyof typeof THEMES;
  scene: CanvasImageSource;
  title: string;
  /** The ending's line, and on a poster its epitaph before that. */
  paragraphs: string[];
  footer: string;
}

const MARGIN = 56;
const FONTS = '"Nunito Text", "Noto Sans Thai Looped", sans-serif';

/** Thai has no spaces between words, so lines break where the segmenter finds them. */
function wrapped(canvas: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter("th", { granularity: "word" }).segment(
    text,
  )) {
    const longer = lines[lines.length - 1] + segment;
    if (isWordLike && canvas.measureText(longer).width > width) lines.push(segment);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

export function paintKeepsake(canvas: CanvasRenderingContext2D, keepsake: Keepsake): void {
  const [width, height] = SIZES[keepsake.size];
  const { paper, ink, accent } = THEMES[keepsake.theme];
  const sceneHeight = (width * SCENE_HEIGHT) / SCENE_WIDTH;
  // A card has room only for the lower part of the street.
  let y = keepsake.size === "card" ? 370 : sceneHeight;
  canvas.fillStyle = paper;
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingEnabled = false;
  canvas.drawImage(keepsake.scene, 0, y - sceneHeight, width, sceneHeight);

  function write(text: string, size: number, weight: number, color: string): void {
    canvas.font = `${weight} ${size}px ${FONTS}`;
    canvas.fillStyle = color;
    for (const line of wrapped(canvas, text, width - 2 * MARGIN)) {
      y += size * 1.5;
      canvas.fillText(line, MARGIN, y);
    }
    y += size * 0.4;
  }

  write(keepsake.title, 60, 800, accent);
  for (const paragraph of keepsake.paragraphs) write(paragraph, 33, 500, ink);
  y = height - 72;
  write(keepsake.footer, 24, 700, accent);
}
