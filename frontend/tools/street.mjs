/** The command line of Spare Change's authors: `npm run street` lists its commands. */

import { spawnSync } from "node:child_process";
import { isIcon } from "./content-icons.mjs";
import { loadStreet } from "./street-code.mjs";

function replayOnServer(lives) {
  const steps = [
    [process.execPath, ["tools/build-server-bundles.mjs"], "."],
    ["uv", ["run", "python", "-m", "scripts.verify_lives", String(lives)], ".."],
  ];
  return steps.every(([program, words, cwd]) => {
    const { error, status } = spawnSync(program, words, { cwd, stdio: "inherit" });
    if (error) console.error(`Could not run ${program}: ${error.message}`);
    return status === 0;
  });
}

const { run, USAGE, UsageError } = await loadStreet("authoring/commands").catch((error) => {
  // A slip in the JSON itself. The bundler's message shows the file and the line.
  console.error(error.message);
  process.exit(1);
});

try {
  const { text, problems } = run(process.argv.slice(2), { isIcon, replayOnServer });
  if (text) console.log(text);
  for (const problem of problems) console.error(problem);
  process.exitCode = problems.length > 0 ? 1 : 0;
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 2;
}
