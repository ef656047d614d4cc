import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { headersOnDisk } from "./scripts/headers-on-disk.mjs";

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

/** The codecs build their tables as they load, which a program with no pictures should not wait for. */
const codecsOnDemand: Plugin = {
  name: "codecs-on-demand",
  load: (id) =>
    id.endsWith("/load-codecs.ts") ? 'export const loadCodecs = () => require("./codecs.ts");' : undefined,
};

/** The command line, with its dependencies inside. */
export default defineConfig({
  publicDir: false,
  plugins: [codeCache, codecsOnDemand, headersOnDisk()],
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
        comments: { legal: true, annotation: false, jsdoc: false },
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        // V8 can fold a `const` into optimised code, but not a `var`.
        topLevelVar: false,
        postBanner: ({ name }) =>
          name === "warpscope"
            ? "#!/usr/bin/env node"
            : "(function (exports, require, module, __filename, __dirname) {",
        postFooter: ({ name }) => (name === "warpscope" ? "" : "})"),
      },
    },
  },
});
