import { readFileSync } from "node:fs";

/** A Vite plugin for Node's bundles: each optional library's headers become a file, which is read when a program includes one. */
export function headersOnDisk() {
  return {
    name: "warpscope:headers-on-disk",
    load(id) {
      const name = /\/optional\/([^/]+)\/headers\.generated\.ts$/.exec(id)?.[1];
      if (!name) return undefined;
      const text = readFileSync(id, "utf8");
      const fileName = `headers-${name}.json`;
      this.emitFile({ type: "asset", fileName, source: text.slice(text.indexOf("["), text.lastIndexOf("]") + 1) });
      return `import { readFileSync } from "node:fs";
export const headers = () => new Map(JSON.parse(readFileSync(import.meta.dirname + "/${fileName}", "utf8")));`;
    },
  };
}
