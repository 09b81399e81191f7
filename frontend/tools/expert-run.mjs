/**
 * Plays games as their experts do, for the server's tests. Each line of standard input is
 * `{game, seed, ticks}`; each line of output is the run's `{inputs, verdict}`.
 */

import { createInterface } from "node:readline";
import { findGames, loadGame } from "./games.mjs";

const games = new Map(findGames().map((game) => [game.id, game]));
const loaded = new Map();

for await (const line of createInterface({ input: process.stdin })) {
  const { game: id, seed, ticks } = JSON.parse(line);
  if (!loaded.has(id)) loaded.set(id, await loadGame(games.get(id)));
  const { rules, expert, playOut, hold } = loaded.get(id);
  const run = playOut(rules, games.get(id).about, expert, seed, ticks ?? undefined);
  if (!run.state.over) run.step(hold("quit"));
  console.log(JSON.stringify({ inputs: run.log, verdict: run.verdict() }));
}
