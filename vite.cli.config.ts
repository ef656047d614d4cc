import { defineConfig } from "vite";

/** The command line: one bundle with its dependencies inside, so that it starts quickly. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist-cli",
    target: "node20",
    rolldownOptions: { output: { entryFileNames: "warpscope.js", banner: "#!/usr/bin/env node" } },
  },
});
