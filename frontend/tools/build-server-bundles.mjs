/** Bundles each `<name>.server.ts`, and each game's rules, for the server to run in QuickJS. */

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { bundleText, findGames, quoted } from "./games.mjs";

const OUT = "../chalicelib/core/built";
// What every engine computes alike. The rest of Math, and the clock, would make a replay drift.
const EXACT_MATH =
  "abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2";
const INEXACT = new RegExp(
  `\\bMath\\.(?!(?:${EXACT_MATH})\\b)\\w+|\\bnew Date\\b|\\bDate\\.now\\b|\\.localeCompare\\b|\\*\\*`,
);

async function build(name, entry) {
  const code = await bundleText(entry, { format: "iife", name: "bundle", minify: true });
  const inexact = INEXACT.exec(code);
  if (inexact) throw new Error(`${name} uses ${inexact[0]}, on which engines disagree`);
  writeFileSync(`${OUT}/${name}.js`, code);
}

function gameEntry({ folder, about }) {
  return `
    import rules from ${quoted(folder, "rules.ts")};
    import { seconds } from ${quoted("src/games/engine/rules.ts")};
    import { replay } from ${quoted("src/games/engine/run.ts")};
    export const verify = (seed, log) => replay(rules, seed, seconds(${about.seconds}), log);`;
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });

for (const path of readdirSync("src", { recursive: true })) {
  if (path.endsWith(".server.ts")) {
    await build(basename(path, ".server.ts"), `export * from ${quoted("src", path)};`);
  }
}

const games = findGames();
for (const game of games) await build(`game-${game.id}`, gameEntry(game));
const catalog = games.map(({ id, kind, about }) => ({ id, kind, ...about }));
writeFileSync(`${OUT}/games.json`, JSON.stringify(catalog));
