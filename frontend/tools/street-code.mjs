import { bundleText, quoted } from "./games.mjs";

/** The exports of these modules of `src/streetlife`, loaded into Node. */
export async function loadStreet(...modules) {
  const entry = modules.map((name) => `export * from ${quoted("src/streetlife", `${name}.ts`)};`);
  const code = await bundleText(entry.join("\n"), { format: "esm" });
  // Without a name, each line of a stack trace would hold the whole bundle.
  const named = `${code}\n//# sourceURL=streetlife.js`;
  return import(`data:text/javascript;base64,${Buffer.from(named).toString("base64")}`);
}
