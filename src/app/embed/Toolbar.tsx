import { ArrowUpRight, Pencil, Play, RotateCcw, Square } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "zustand";
import { useShallow } from "zustand/shallow";
import type { ToolChoice } from "../../checks/finding.ts";
import { sameProject } from "../../project/project.ts";
import { useMessage, useTexts } from "../i18n/texts.ts";
import { encodeLink, playgroundAddress } from "../link/link.ts";
import { runProgram } from "../run/run.ts";
import { runTexts } from "../run/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { stopJob } from "../workbench/jobs.ts";
import { type Embed, replaceProject } from "./embed.ts";
import { TOOLS } from "./options.ts";
import { embedTexts } from "./texts.ts";

interface ToolbarProps {
  readonly embed: Embed;
  readonly editable: boolean;
  readonly children?: ReactNode;
}

export function Toolbar({ embed, editable, children }: ToolbarProps): ReactNode {
  const t = useTexts(embedTexts);
  const run = useTexts(runTexts);
  const { workbench, store } = embed;
  const { editor, original } = useStore(store);
  const busy = useWorkbenchState((state) => state.job !== undefined);
  const edited = useWorkbenchState((state) => !sameProject(state.project, original));
  const tool = useWorkbenchState((state) => state.tool);
  return (
    <div className="embed-toolbar">
      <Button
        variant="primary"
        className="run-button"
        icon={Play}
        title={run("shortcut")}
        onClick={() => void runProgram(workbench)}
      >
        {run("run")}
      </Button>
      {children}
      {editable && !editor && (
        <Button icon={Pencil} onClick={() => store.setState({ editor: "edit" })}>
          <span className="embed-label">{t("edit")}</span>
        </Button>
      )}
      {editable && editor && (
        <Button
          icon={RotateCcw}
          disabled={!edited}
          title={t("resetDetail")}
          onClick={() => replaceProject(embed, original)}
        >
          <span className="embed-label">{t("reset")}</span>
        </Button>
      )}
      {busy ? (
        <Button icon={Square} onClick={() => stopJob(workbench)}>
          {run("stop")}
        </Button>
      ) : (
        <select
          className="embed-tool"
          aria-label={t("checks")}
          value={tool}
          onChange={({ target }) => workbench.store.setState({ tool: target.value as ToolChoice })}
        >
          {TOOLS.map((choice) => (
            <option key={choice} value={choice}>
              {choice === "all" || choice === "none" ? run("checks", { tool: run(choice) }) : choice}
            </option>
          ))}
        </select>
      )}
      <PlaygroundLink />
    </div>
  );
}

/** A true link, kept up with the edits, so that it can also be copied or opened by the middle button. */
function PlaygroundLink(): ReactNode {
  const t = useTexts(embedTexts);
  const render = useMessage();
  const inputs = useWorkbenchState(
    useShallow(({ project, openFile, tool, seed, maxSteps, args, stdin }) => ({
      project,
      openFile,
      tool,
      seed,
      maxSteps,
      args,
      stdin,
    })),
  );
  const [link, setLink] = useState<Awaited<ReturnType<typeof encodeLink>>>();

  useEffect(() => {
    let current = true;
    void encodeLink(inputs).then((encoded) => current && setLink(encoded));
    return () => void (current = false);
  }, [inputs]);

  const refusal = link && "problem" in link ? render(link.problem) : undefined;
  return (
    <a
      className="button embed-open"
      data-variant="quiet"
      role="link"
      href={link && "fragment" in link ? playgroundAddress(link.fragment) : undefined}
      target="_blank"
      rel="noopener"
      aria-disabled={refusal !== undefined}
      aria-label={t("openInPlayground")}
      title={refusal ?? t("openInPlayground")}
    >
      <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={16} height={16} />
      <span>{t("openInPlayground")}</span>
      <ArrowUpRight aria-hidden />
    </a>
  );
}
