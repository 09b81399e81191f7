import { createHash } from "node:crypto";
import { bundleText, quoted } from "./games.mjs";

const MODULE = "virtual:street-rules-version";

/** A Vite plugin: the digest by which the server knows this release's Spare Change rules. */
export function streetRulesVersion() {
  return {
    name: "street-rules-version",
    resolveId: (id) => (id === MODULE ? id : null),
    async load(id) {
      if (id !== MODULE) return null;
      // Built exactly as build-server-bundles.mjs builds it, which a browser test holds us to.
      const entry = `export * from ${quoted("src/streetlife/streetlife.server.ts")};`;
      const code = await bundleText(entry, { format: "iife", name: "bundle", minify: true });
      const digest = createHash("sha256").update(code).digest("hex");
      return `export default "${digest.slice(0, 16)}";`;
    },
  };
}
