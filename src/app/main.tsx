import "./theme/tokens.css";
import "./theme/base.css";

/** This file imports no code statically, so that an embed does not pay for the full app. */
function start(): Promise<unknown> {
  return import("./shell/start.tsx");
}

start().catch((error: unknown) => {
  console.error(error);
  document.getElementById("no-start")?.removeAttribute("hidden");
});
