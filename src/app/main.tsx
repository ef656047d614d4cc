import "./theme/tokens.css";
import "./theme/base.css";

/** This file imports no code statically, so that an embed does not pay for the full app. */
async function load(): Promise<{ start(root: HTMLElement): void }> {
  return import("./shell/start.tsx");
}

load().then(
  ({ start }) => start(document.getElementById("root")!),
  () => document.getElementById("no-start")!.removeAttribute("hidden"),
);
