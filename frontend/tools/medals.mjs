/**
 * Prints what each kind of player scores at a game (10th percentile, median, 90th), and the medals
 * that follow from it. `--write` puts those in `about.json`. With no game named, does them all.
 *
 *     node tools/medals.mjs [--write] [GAME...]
 */

import { readFileSync, writeFileSync } from "node:fs";
import { findGames, loadGame } from "./games.mjs";

// None of these is a seed of the tests, so the tests check the medals on runs that did not set them.
const SEEDS = Array.from({ length: 60 }, (_, at) => at * 104729 + 17);

function spread(play) {
  const scores = SEEDS.map((seed) => play(seed).verdict().score).sort((a, b) => a - b);
  return (share) => scores[Math.round(share * (scores.length - 1))];
}

function rounded(score, round) {
  const step = score < 60 ? 1 : score < 300 ? 5 : 10;
  return round(score / step) * step;
}

function medalsFor({ careless, casual, practised, expert }) {
  const withinReach = Math.min(casual(0.1), casual(0.5) * 0.55);
  const bronze = rounded(Math.max(withinReach, careless(0.97) * 1.15 + 1), Math.ceil);
  // The model has the expert's tactics, so it flatters a person wherever it nears the expert.
  const human = Math.min(practised(0.55), expert(0.5) * 0.9);
  const beyondCasual = rounded(casual(0.88) + 1, Math.ceil);
  const gold = Math.min(
    Math.max(rounded(human, Math.floor), beyondCasual),
    rounded(expert(0.1), Math.floor),
  );
  const silver = Math.min(
    Math.max(casual(0.5), bronze * 0.7 + gold * 0.3),
    bronze * 0.3 + gold * 0.7,
  );
  return [bronze, rounded(silver, Math.floor), gold];
}

async function measure(found) {
  const { about } = found;
  const kit = await loadGame(found);
  const play = (player, seed) => kit.playOut(kit.rules, about, player, seed);
  const person = (clumsiness) =>
    spread((seed) => kit.playAsPerson({ ...kit, about }, seed, clumsiness));
  const manners = ["random", "held", "mashing"].map((manner) =>
    spread((seed) => play(kit.carelessPlayers(about, seed)[manner], seed)),
  );
  return {
    careless: (share) => Math.max(...manners.map((manner) => manner(share))),
    casual: person(kit.CLUMSINESS.casual),
    practised: person(kit.CLUMSINESS.practised),
    expert: spread((seed) => play(kit.expert, seed)),
  };
}

const ids = process.argv.slice(2).filter((word) => word !== "--write");
for (const game of findGames()) {
  if (game.kind !== "score" || (ids.length > 0 && !ids.includes(game.id))) continue;
  const players = await measure(game);
  const medals = `[${medalsFor(players).join(", ")}]`;
  const scores = Object.entries(players).map(([who, at]) => `${who} ${[0.1, 0.5, 0.9].map(at)}`);
  console.log(`${game.id} ${medals}: ${scores.join(" | ")}`);
  if (!process.argv.includes("--write")) continue;
  const path = `${game.folder}/about.json`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/(?<="medals": )\[.*\]/, medals));
}
