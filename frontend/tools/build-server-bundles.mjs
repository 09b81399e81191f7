/** Bundles each `src/**\/<name>.server.ts` for the server, which runs it in QuickJS. */

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { rolldown } from "rolldown";

const OUT = "../chalicelib/core/built";
// What every engine computes alike. The rest of Math, and the clock, would make a replay drift.
const EXACT_MATH =
  "abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2";
const INEXACT = new RegExp(
  `\\bMath\\.(?!(?:${EXACT_MATH})\\b)\\w+|\\bnew Date\\b|\\bDate\\.now\\b|\\.localeCompare\\b`,
);

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
const entries = readdirSync("src", { recursive: true }).filter((path) =>
  path.endsWith(".server.ts"),
);
for (const entry of entries) {
  const input = `src/${entry}`;
  const bundle = await rolldown({ input });
  const { output } = await bundle.generate({ format: "iife", name: "bundle", minify: true });
  await bundle.close();
  const [{ code }] = output;
  const inexact = INEXACT.exec(code) ?? /\*\*/.exec(code);
  if (inexact) throw new Error(`${input} uses ${inexact[0]}, on which engines disagree`);
  writeFileSync(`${OUT}/${basename(input, ".server.ts")}.js`, code);
}
