/**
 * For each `{game, seed, inputs}` on standard input, prints the first tick at which those inputs
 * made the game go differently from how it goes when left alone, or null if they never did.
 */

import { createInterface } from "node:readline";
import { findGames, loadGame } from "./games.mjs";

const QUIT = 128;
const games = new Map(findGames().map((game) => [game.id, game]));

for await (const line of createInterface({ input: process.stdin })) {
  const { game: id, seed, inputs } = JSON.parse(line);
  const { rules, idle, rest, playOut } = await loadGame(games.get(id));
  const [played, alone] = [0, 1].map(() => playOut(rules, games.get(id).about, idle, seed, 0));
  let differs = false;
  while (!differs && !played.state.over && !alone.state.over) {
    const [, x, y, buttons] = inputs.findLast(([tick]) => tick <= played.state.tick) ?? [];
    if (buttons & QUIT) break;
    played.step(buttons === undefined ? rest : { x, y, buttons });
    alone.step(rest);
    differs = JSON.stringify(played.state) !== JSON.stringify(alone.state);
  }
  console.log(JSON.stringify(differs ? played.state.tick - 1 : null));
}
