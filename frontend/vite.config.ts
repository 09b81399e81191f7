import { resolve } from "node:path";
import { defineConfig } from "vite";
import { alwaysShown } from "./tools/always-shown.mjs";
import { contentIcons } from "./tools/content-icons.mjs";
import { streetRulesVersion } from "./tools/rules-version.mjs";

const firstScreen = new Set(alwaysShown());

export default defineConfig({
  plugins: [contentIcons(), streetRulesVersion()],
  build: {
    outDir: "../chalicelib/local/site",
    emptyOutDir: true,
    // An inlined font would be a data: address, which the content security policy refuses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", sw: "worker/sw.ts" },
      output: {
        // A service worker needs an address that lasts, above every page that it serves.
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
        // Every page uses most of the kit, and every game page all of the first screen. Left
        // alone, they would ship as dozens of tiny files.
        codeSplitting: {
          groups: [
            {
              name: "kit",
              test: /src[\\/]shell[\\/](api|effects|live|routing|ui)[\\/]/,
              priority: 1,
            },
            {
              name: "faces",
              test: /src[\\/]avatar[\\/](known|PlayerPortrait)\./,
            },
            {
              name: "first-screen",
              test: (id) => firstScreen.has(resolve(id.replace(/\.tsx?$/, ""))),
            },
          ],
        },
      },
    },
  },
});
