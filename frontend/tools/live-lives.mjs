/**
 * Lives whole lives, for the server's tests and benchmark. Each line of standard input is
 * `{seed, pilot, skips}`, or `{days: [least, most], skips}` for a life of that length. Each line of
 * output is `{seed, moves, summary, score}`.
 */

import { createInterface } from "node:readline";
import { loadStreet } from "./street-code.mjs";

const street = await loadStreet(
  "authoring/players",
  "authoring/search",
  "engine/log",
  "engine/score",
  "engine/summary",
);

function playerFor({ pilot, skips }) {
  if (pilot) return (skips ? street.skipping : street.piloted)(pilot);
  // With no pilot, someone who does nothing but beg: a short life, whatever the seed.
  const answerer = street.piloted("safe");
  return (life) => (life.happening ? answerer(life) : { type: "act", action: "beg" });
}

for await (const line of createInterface({ input: process.stdin })) {
  const wish = JSON.parse(line);
  const played = wish.days
    ? street.searchLength(wish.days, wish.skips)
    : street.play(wish.seed, playerFor(wish));
  if (!played) throw new Error(`Found no life for ${line}`);
  const { life, moves } = played;
  const summary = street.summarize(life);
  const score = street.score(summary);
  console.log(JSON.stringify({ seed: life.seed, moves: moves.map(street.encode), summary, score }));
}
