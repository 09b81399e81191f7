/** For each `{game}` on standard input, prints its rules and view, with all they import, minified. */

import { createInterface } from "node:readline";
import { bundleText, findGames, quoted } from "./games.mjs";

const games = new Map(findGames().map((game) => [game.id, game]));

for await (const line of createInterface({ input: process.stdin })) {
  const { folder } = games.get(JSON.parse(line).game);
  const entry = ["rules", "view"].map(
    (part) => `export { default as ${part} } from ${quoted(folder, `${part}.ts`)};`,
  );
  console.log(JSON.stringify(await bundleText(entry.join("\n"), { format: "esm", minify: true })));
}
