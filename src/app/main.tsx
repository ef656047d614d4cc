import "./theme/tokens.css";
import "./theme/base.css";

/** This file imports no code statically, so that an embed does not pay for the full app. */
async function start(): Promise<void> {
  if (new URLSearchParams(location.search).has("embed")) {
    const { startEmbed } = await import("./embed/start.tsx");
    return startEmbed(document.getElementById("root")!);
  }
  await import("./shell/start.tsx");
}

start().catch((error: unknown) => {
  console.error(error);
  document.getElementById("no-start")?.removeAttribute("hidden");
});
