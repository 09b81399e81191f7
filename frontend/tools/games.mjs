/** Finds the real-time games: each is a folder with an `about.json` and a `rules.ts`. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { rolldown } from "rolldown";

const HOMES = { score: "src/games/score", arcade: "src/arcade/games" };

export function findGames() {
  return Object.entries(HOMES).flatMap(([kind, home]) =>
    (existsSync(home) ? readdirSync(home).sort() : [])
      .map((id) => ({ id, kind, folder: resolve(home, id) }))
      .filter(({ folder }) => existsSync(`${folder}/about.json`))
      .map((game) => ({ ...game, about: JSON.parse(readFileSync(`${game.folder}/about.json`)) })),
  );
}

/** Bundle an entry that exists only as this text. */
export async function bundleText(entry, options) {
  const inline = {
    name: "inline-entry",
    resolveId: (id) => (id === "entry" ? id : null),
    load: (id) => (id === "entry" ? entry : null),
  };
  const bundle = await rolldown({ input: "entry", plugins: [inline] });
  const { output } = await bundle.generate(options);
  await bundle.close();
  return output[0].code;
}

export function quoted(...path) {
  return JSON.stringify(resolve(...path));
}

/** A game's rules, view and expert, with the engine and the test players, loaded into Node. */
export async function loadGame({ folder }) {
  const parts = ["rules", "view", "expert"].map(
    (part) => `export { default as ${part} } from ${quoted(folder, `${part}.ts`)};`,
  );
  parts.push(`export * from ${quoted(folder, "expert.ts")};`);
  const shared = ["engine/Pen.ts", "engine/run.ts", "testing/players.ts", "testing/person.ts"].map(
    (file) => `export * from ${quoted("src/games", file)};`,
  );
  const code = await bundleText([...parts, ...shared].join("\n"), { format: "esm" });
  // Without a name, each line of a stack trace would spell out the whole bundle.
  const named = `${code}\n//# sourceURL=${folder}`;
  return import(`data:text/javascript;base64,${Buffer.from(named).toString("base64")}`);
}
