/**
 * Plays games without a browser: prints what each kind of player scores, and draws the expert's
 * run at three moments. The middle one also becomes the game's `picture.webp`, for the list.
 *
 *     node tools/try-games.mjs OUT.png GAME...
 */

import { writeFileSync } from "node:fs";
import { createCanvas, GlobalFonts, Path2D } from "@napi-rs/canvas";
import { findGames, loadGame } from "./games.mjs";

const [WIDTH, HEIGHT, SCALE] = [360, 540, 0.7];
const MOMENTS = [0.12, 0.47, 0.83];
const SEEDS = [1, 2, 3, 4, 5, 6];

globalThis.Path2D = Path2D;
GlobalFonts.registerFromPath(
  "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2",
  "Nunito",
);

async function writePicture({ folder }, stage) {
  const picture = createCanvas(WIDTH / 2, HEIGHT / 2);
  const canvas = picture.getContext("2d");
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(stage, 0, 0, picture.width, picture.height);
  writeFileSync(`${folder}/picture.webp`, await picture.encode("webp", 78));
}

const [out, ...ids] = process.argv.slice(2);
const games = findGames().filter(({ id }) => ids.includes(id));
const across = Math.min(games.length, 2);
const sheet = createCanvas(
  across * MOMENTS.length * WIDTH * SCALE,
  Math.ceil(games.length / across) * HEIGHT * SCALE,
);

for (const [index, game] of games.entries()) {
  const { rules, view, expert, idle, carelessPlayers, playOut, Pen } = await loadGame(game);
  const play = (player, seed, until) => playOut(rules, game.about, player, seed, until);
  const { ticks } = play(expert, 1).verdict();
  const scores = ["expert", "idle", "random", "held", "mashing"].map((manner) => {
    const player = (seed) => ({ expert, idle, ...carelessPlayers(game.about, seed) })[manner];
    return `${manner} ${SEEDS.map((seed) => play(player(seed), seed).verdict().score)}`;
  });
  console.log(`${game.id} (${ticks} ticks; medals ${game.about.medals}): ${scores.join(" | ")}`);

  for (const [column, moment] of MOMENTS.entries()) {
    const stage = createCanvas(WIDTH, HEIGHT);
    view.draw(new Pen(stage.getContext("2d")), play(expert, 1, ticks * moment).state);
    const x = ((index % across) * MOMENTS.length + column) * WIDTH * SCALE;
    const y = Math.floor(index / across) * HEIGHT * SCALE;
    sheet.getContext("2d").drawImage(stage, x, y, WIDTH * SCALE - 3, HEIGHT * SCALE - 3);
    if (column === 1) await writePicture(game, stage);
  }
}
writeFileSync(out, await sheet.encode("png"));
