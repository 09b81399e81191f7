/**
 * Lives whole lives on the auto-pilot's advice, for the server's tests. Each line of standard
 * input is `{seed, pilot, skips}`; each line of output is `{moves, summary}`.
 */

import { createInterface } from "node:readline";
import { bundleText, quoted } from "./games.mjs";

const parts = ["autopilot", "birth", "log", "step", "summary"].map(
  (part) => `export * from ${quoted("src/streetlife/engine", `${part}.ts`)};`,
);
const code = await bundleText(parts.join("\n"), { format: "esm" });
const engine = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);

function nextMove(life, { pilot, skips }) {
  if (life.happening) return engine.advice(life, pilot ?? "safe");
  // With no pilot, someone who does nothing but beg: a short life, whatever the seed.
  if (!pilot) return { type: "act", action: "beg" };
  return skips ? { type: "skip", pilot, days: 30 } : engine.advice(life, pilot);
}

for await (const line of createInterface({ input: process.stdin })) {
  const wish = JSON.parse(line);
  const life = engine.newLife(wish.seed);
  const moves = [];
  while (!life.ending) {
    const move = nextMove(life, wish);
    moves.push(engine.encode(move));
    engine.advance(life, move);
  }
  console.log(JSON.stringify({ moves, summary: engine.summarize(life) }));
}
