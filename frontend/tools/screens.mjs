/** Answers each line of standard input with every page, tab, sheet and panel that is registered. */

import { existsSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { rolldown } from "rolldown";

/** Leaves out the screens themselves, and the icons: only the names are wanted. */
const namesOnly = {
  name: "names-only",
  resolveId(id, _importer, { kind }) {
    if (kind === "dynamic-import") return { id, external: true };
    return id === "lucide-preact" ? "icons.cjs" : null;
  },
  load: (id) => (id === "icons.cjs" ? "module.exports = {};" : null),
};

async function defaultOf(file) {
  const bundle = await rolldown({ input: file, plugins: [namesOnly] });
  const [{ code }] = (await bundle.generate({ format: "esm" })).output;
  await bundle.close();
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

async function defaultsOf(name) {
  const files = readdirSync("src").map((folder) => `src/${folder}/${name}`);
  return (await Promise.all(files.filter(existsSync).sort().map(defaultOf))).flat();
}

const features = await defaultsOf("feature.ts");
const screens = {
  pages: [...new Set(features.flatMap(({ pages = [] }) => pages.map(({ path }) => path)))],
  tabs: features.flatMap(({ tabs = [] }) => tabs.map(({ id }) => id)),
  sheets: features.flatMap(({ sheets = {} }) => Object.keys(sheets)),
  panels: (await defaultsOf("ops-panel.ts")).map(({ id }) => id),
};

for await (const _ of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(screens));
}
