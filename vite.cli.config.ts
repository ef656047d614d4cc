import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

/** Makes the folder CommonJS, which Node starts sooner, and has one run write the cache that the launcher reads. */
const codeCache: Plugin = {
  name: "code-cache",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
  writeBundle({ dir }) {
    const args = [join(dir!, "warpscope.js"), "run", join(import.meta.dirname, "scripts/warm-up.cu")];
    execFileSync(process.execPath, args, { env: { WARPSCOPE_WRITE_CODE_CACHE: "1" }, stdio: "pipe" });
  },
};

/** The command line, with its dependencies inside. */
export default defineConfig({
  publicDir: false,
  plugins: [codeCache],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    outDir: "dist-cli",
    target: "node20",
    reportCompressedSize: false,
    rolldownOptions: {
      input: { warpscope: "src/cli/launcher.ts", main: "src/cli/main.ts" },
      output: {
        format: "cjs",
        dynamicImportInCjs: false,
        // Node reads a file that is all ASCII several times as fast.
        charset: "ascii",
        comments: { legal: true, annotation: false, jsdoc: false },
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        // V8 can fold a `const` into optimised code, but not a `var`.
        topLevelVar: false,
        banner: ({ name }) => (name === "warpscope" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
});
