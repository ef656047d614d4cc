import { defineConfig } from "vite";
import { headersOnDisk } from "./scripts/headers-on-disk.mjs";

/** What `import "warpscope"` gives: one module with its dependencies inside, and the optional libraries' headers. */
export default defineConfig({
  publicDir: false,
  plugins: [headersOnDisk()],
  ssr: { noExternal: true },
  build: {
    ssr: "src/api/index.ts",
    ssrEmitAssets: true,
    outDir: "dist-api",
    target: "node20",
    reportCompressedSize: false,
    // V8 can fold a `const` into optimised code, but not a `var`.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
