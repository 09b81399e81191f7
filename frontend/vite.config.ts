import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../chalicelib/local/site",
    emptyOutDir: true,
    // An inlined font would be a data: address, which the content security policy refuses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // Every page uses most of the kit. Left alone, it would ship as dozens of tiny files.
        codeSplitting: {
          groups: [
            {
              name: "kit",
              test: /src[\\/]shell[\\/](api|effects|live|routing|ui)[\\/]/,
              priority: 1,
            },
            // Every game page starts with these and what they import, which compress better as one.
            {
              name: "game",
              test: /src[\\/](lite|play[\\/](map|now|Overlay|ghosts[\\/]GhostList))/,
            },
          ],
        },
      },
    },
  },
});
