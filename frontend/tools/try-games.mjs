/**
 * Draws games without a browser, as the modelled person plays them, at three moments each. The
 * busiest of a run's moments also becomes a score game's `picture.webp`, for the list.
 *
 *     node tools/try-games.mjs OUT.png GAME...
 */

import { writeFileSync } from "node:fs";
import { createCanvas, GlobalFonts, Path2D } from "@napi-rs/canvas";
import { findGames, loadGame } from "./games.mjs";

const [WIDTH, HEIGHT, SCALE] = [360, 540, 0.7];
const SHOWN = [0.12, 0.47, 0.83];
const CANDIDATES = Array.from({ length: 14 }, (_, index) => 0.23 + index * 0.047);
const LONGEST_TICKS = 30 * 180;

globalThis.Path2D = Path2D;
GlobalFonts.registerFromPath(
  "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2",
  "Nunito",
);

/** Gives a function that draws one run at any share of its length. */
async function camera(game) {
  const kit = await loadGame(game);
  const { about } = game;
  const run = kit.playAsPerson({ ...kit, about }, 1, kit.CLUMSINESS.practised, LONGEST_TICKS);
  const recording = () => {
    const controlsAt = kit.playback(run.log);
    return ({ tick }) => controlsAt(tick);
  };
  return (moment) => {
    const stage = createCanvas(WIDTH, HEIGHT);
    const { state } = kit.playOut(kit.rules, about, recording, 1, run.state.tick * moment);
    kit.view.draw(new kit.Pen(stage.getContext("2d")), state);
    return stage;
  };
}

function halved(stage) {
  const picture = createCanvas(WIDTH / 2, HEIGHT / 2);
  const canvas = picture.getContext("2d");
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(stage, 0, 0, picture.width, picture.height);
  return picture.encodeSync("webp", 78);
}

const [out, ...ids] = process.argv.slice(2);
const games = findGames().filter(({ id }) => ids.includes(id));
const across = Math.min(games.length, 2);
const sheet = createCanvas(
  across * SHOWN.length * WIDTH * SCALE,
  Math.ceil(games.length / across) * HEIGHT * SCALE,
);

for (const [index, game] of games.entries()) {
  const drawAt = await camera(game);
  for (const [column, moment] of SHOWN.entries()) {
    const x = ((index % across) * SHOWN.length + column) * WIDTH * SCALE;
    const y = Math.floor(index / across) * HEIGHT * SCALE;
    sheet.getContext("2d").drawImage(drawAt(moment), x, y, WIDTH * SCALE - 3, HEIGHT * SCALE - 3);
  }
  // The cabinets' pictures are chosen by eye.
  if (game.kind !== "score") continue;
  // The picture that compresses worst has the most going on.
  const [busiest] = CANDIDATES.map(drawAt)
    .map(halved)
    .sort((one, other) => other.length - one.length);
  writeFileSync(`${game.folder}/picture.webp`, busiest);
}
writeFileSync(out, await sheet.encode("png"));
