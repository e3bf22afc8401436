import lowerIs from "@csstools/postcss-is-pseudo-class";
import { defineConfig } from "vite";
import { VITE_TARGETS } from "./scripts/browsers.js";
import { icons } from "./scripts/icons.js";
import { markMessages } from "./scripts/mark-messages.js";

export default defineConfig({
  plugins: [icons(), markMessages()],
  // Each language's scripts are served from a folder of their own, so they must find each other from there.
  experimental: {
    renderBuiltUrl: (file, { hostType }) =>
      hostType === "js" && file.endsWith(".js") ? { relative: true } : `/${file}`,
  },
  // The build lowers the rest, but leaves a complex `:is()` as it is.
  css: { postcss: { plugins: [lowerIs()] } },
  // In this pool each file still gets a context of its own, but happy-dom is loaded only once.
  // With a single worker, Vitest would run all the files in one context.
  test: {
    environment: "happy-dom",
    pool: "vmThreads",
    maxWorkers: 2,
    restoreMocks: true,
    unstubGlobals: true,
  },
  build: {
    outDir: "../src/skullery/server/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    target: VITE_TARGETS,
    license: { fileName: "assets/licences.txt" },
  },
});
