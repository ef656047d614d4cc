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

/** As strings in the bundle, the headers would be read twice at each start: in its text, and in its cache. */
const headersBeside: Plugin = {
  name: "headers-beside",
  enforce: "pre",
  transform(code, id) {
    if (!id.endsWith("headers.generated.ts")) return undefined;
    const headers: [string, string][] = JSON.parse(code.slice(code.indexOf("["), code.lastIndexOf("]") + 1));
    let end = 0;
    const places = headers.map(([name, text]) => [name, [end, (end += text.length)]]);
    if (/\P{ASCII}/u.test(code)) this.error("The headers' code must be ASCII.");
    this.emitFile({ type: "asset", fileName: "headers.txt", source: headers.map(([, text]) => text).join("") });
    return `const bytes = require("node:fs").readFileSync(__dirname + "/headers.txt");
      const places = new Map(JSON.parse(${JSON.stringify(JSON.stringify(places))}));
      const texts = new Map();
      export const HEADERS = {
        has: (name) => places.has(name),
        get: (name) => texts.get(name) ?? texts.set(name, bytes.toString("latin1", ...places.get(name))).get(name),
      };`;
  },
};

/** commander loads this for subcommands that are programs of their own. We have none. */
const noChildProcess: Plugin = {
  name: "no-child-process",
  transform: (code, id) =>
    id.endsWith("commander/lib/command.js") ? code.replace("require('node:child_process')", "{}") : undefined,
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
  plugins: [codeCache, headersBeside, noChildProcess, codecsOnDemand],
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
        // The launcher reads it as Latin-1, which is quickest.
        charset: "ascii",
        comments: { legal: true, annotation: false, jsdoc: false },
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        // V8 can fold a `const` into optimised code, but not a `var`.
        topLevelVar: false,
        // Short names make the cache smaller. Compressing would turn each `const` into a `let`.
        minify: { mangle: true, compress: false },
        postBanner: ({ name }) =>
          name === "warpscope"
            ? "#!/usr/bin/env node"
            : "(function (exports, require, module, __filename, __dirname) {",
        postFooter: ({ name }) => (name === "warpscope" ? "" : "})"),
      },
    },
  },
});
