// A replay, a rerun and a second click on Run all generate the same code again. Keeping the latest modules saves
// assembling them, and they come with the optimised machine code that the engine has made for them meanwhile.
import { assemble, type FunctionText, type Signature } from "./wasm/assemble.ts";

/** In characters of text, for all kept modules together. A large kernel has about a million. */
const MOST_KEPT = 1 << 24;

/** By their text, the least recently used first. */
const kept = new Map<string, WebAssembly.Module>();
let keptLength = 0;

/** `callable` must be the same in every call. */
export function moduleOf(text: FunctionText, callable: Readonly<Record<string, Signature>>): WebAssembly.Module {
  const key = `${text.parameters} ${text.result} ${text.locals} ${text.body}`;
  const module = kept.get(key) ?? new WebAssembly.Module(assemble(text, callable));
  if (!kept.delete(key)) keptLength += key.length;
  kept.set(key, module);
  for (const oldest of kept.keys()) {
    if (keptLength <= MOST_KEPT) break;
    kept.delete(oldest);
    keptLength -= oldest.length;
  }
  return module;
}
