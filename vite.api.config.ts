import { defineConfig } from "vite";

/** What `import "warpscope"` gives: one module with its dependencies inside. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/api/index.ts",
    outDir: "dist-api",
    target: "node20",
    reportCompressedSize: false,
    // V8 can fold a `const` into optimised code, but not a `var`.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
