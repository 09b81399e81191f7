import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../chalicelib/local/site",
    emptyOutDir: true,
    // An inlined font would be a data: address, which the content security policy refuses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
