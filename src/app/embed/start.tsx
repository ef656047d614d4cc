import { type ReactNode, StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { languageReady } from "../i18n/language.ts";
import { addCatalogues } from "../i18n/texts.ts";
import type { Shared } from "../link/link.ts";
import { linkTexts } from "../link/texts.ts";
import { playgroundTexts } from "../playground/texts.ts";
import { runProgram } from "../run/run.ts";
import { WorkbenchContext } from "../workbench/context.ts";
import { createWorkbench } from "../workbench/workbench.ts";
import { createEmbed, type Embed, replaceSource, reportProblem } from "./embed.ts";
import { EmbedPage } from "./EmbedPage.tsx";
import { linkToHost } from "./host-link.ts";
import { parseOptions } from "./options.ts";
import { loadSnippet } from "./snippet.ts";
import { embedTexts } from "./texts.ts";

async function openSnippet(embed: Embed, address: URL): Promise<ReactNode> {
  const { workbench, options } = embed;
  const snippet = await loadSnippet(address);
  if ("problem" in snippet) {
    reportProblem(embed, "content", snippet.problem);
  } else {
    const { source, block, moment, finding, ...inputs } = snippet;
    workbench.store.setState({ ...inputs, ...options.inputs });
    replaceSource(embed, source);
    if (block ?? moment ?? finding) selectAfterRun(embed, snippet);
  }
  return <EmbedPage embed={embed} />;
}

/** The first run of the program as it was shared opens at what its author had selected. */
function selectAfterRun({ workbench, store }: Embed, shared: Shared): void {
  const { original } = store.getState();
  const unsubscribe = workbench.store.subscribe(async ({ report }) => {
    if (report?.request.source !== original) return;
    unsubscribe();
    const { showShared } = await import("../share/shared-state.ts");
    if ((await showShared(workbench, shared)) && shared.moment) workbench.store.setState({ sideTab: "timeline" });
  });
}

/** A reader who never scrolls this far pays nothing for the engine. */
function runWhenSeen({ workbench }: Embed, root: HTMLElement): void {
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    sight.disconnect();
    const { job, report, source } = workbench.store.getState();
    if (!job && !report && source !== "") void runProgram(workbench);
  });
  sight.observe(root);
}

export async function startEmbed(root: HTMLElement): Promise<void> {
  // The start check has said why nothing can run here.
  if (origin === "null") return;
  addCatalogues([embedTexts, linkTexts, playgroundTexts]);
  const address = new URL(location.href);
  const options = parseOptions(address.searchParams);
  const embed = createEmbed(createWorkbench(options.inputs), options);
  embed.workbench.store.setState({ sideTab: options.panes?.find((pane) => pane !== "code") ?? "findings" });
  await languageReady;
  const page = await openSnippet(embed, address);
  flushSync(() =>
    createRoot(root).render(
      <StrictMode>
        <WorkbenchContext value={embed.workbench}>{page}</WorkbenchContext>
      </StrictMode>,
    ),
  );
  linkToHost(embed);
  addEventListener("securitypolicyviolation", ({ effectiveDirective, disposition }) => {
    if (effectiveDirective !== "worker-src" || disposition !== "enforce") return;
    reportProblem(embed, "policy", embedTexts.message("workerForbidden"));
  });
  if (options.autorun) runWhenSeen(embed, root);
}
