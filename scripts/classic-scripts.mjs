import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Other people's pages name embed.js, so these have no hash in their names. */
const ENTRIES = { "embed.js": "host-script.ts", "start-check.js": "start-check.ts" };

async function bundle(fileName) {
  const entry = fileURLToPath(new URL(`../src/embed/${ENTRIES[fileName]}`, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { write: false, target: "es2022", lib: { entry, name: "Warpscope", formats: ["iife"] } },
  });
  return output[0].code;
}

/** A Vite plugin for the scripts that must load without CORS, and so cannot be modules. */
export function classicScripts() {
  return {
    name: "warpscope:classic-scripts",
    transformIndexHtml: () => [
      { tag: "script", attrs: { defer: true, src: "./start-check.js" }, injectTo: "head-prepend" },
    ],
    async generateBundle() {
      for (const fileName of Object.keys(ENTRIES))
        this.emitFile({ type: "asset", fileName, source: await bundle(fileName) });
    },
    configureServer({ middlewares }) {
      for (const fileName of Object.keys(ENTRIES)) {
        middlewares.use(`/${fileName}`, (_request, response, next) => {
          bundle(fileName).then((code) => response.setHeader("Content-Type", "text/javascript").end(code), next);
        });
      }
    },
  };
}
