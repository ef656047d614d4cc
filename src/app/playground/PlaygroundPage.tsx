import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Message } from "../../ir/message.ts";
import { useMessage, useTexts } from "../i18n/texts.ts";
import { ShareButton } from "../share/ShareButton.tsx";
import { readPreference, writePreference } from "../storage/preferences.ts";
import { IconButton } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { useWorkbenchState, WorkbenchContext } from "../workbench/context.ts";
import { openSource } from "../workbench/open-source.ts";
import { createWorkbench, type Workbench } from "../workbench/workbench.ts";
import { WorkbenchPanes } from "../workbench/WorkbenchPanes.tsx";
import { exampleSource } from "./examples.ts";
import { ExamplesMenu } from "./ExamplesMenu.tsx";
import { fetchSource } from "./fetch-source.ts";
import { playgroundTexts } from "./texts.ts";
import "./playground.css";

const DRAFT = "playground.draft.v1";

function createPlayground(): Workbench {
  const draft = readPreference(DRAFT);
  return createWorkbench(
    draft?.trim() ? { source: draft } : { source: exampleSource("welcome"), fileName: "welcome.cu" },
  );
}

export default function PlaygroundPage(): ReactNode {
  const t = useTexts(playgroundTexts);
  const render = useMessage();
  const [address] = useState(() => new URLSearchParams(location.search).get("src"));
  const [workbench] = useState(createPlayground);
  const [opening, setOpening] = useState(Boolean(address));
  const [problem, setProblem] = useState<Message>();

  useEffect(() => {
    // A file that came by a link never takes the draft's place.
    if (!address)
      return workbench.store.subscribe(
        ({ source }, before) => source !== before.source && writePreference(DRAFT, source),
      );
    void fetchSource(address).then((fetched) => {
      if ("problem" in fetched) setProblem(fetched.problem);
      else openSource(workbench, fetched.source, fetched.fileName);
      setOpening(false);
    });
    return undefined;
  }, [address, workbench]);

  if (opening) return <p className="empty-state">{t("opening", { address: address! })}</p>;
  return (
    <WorkbenchContext value={workbench}>
      <div className="playground">
        {problem && (
          <Notice
            tone="error"
            role="alert"
            action={<IconButton icon={X} label={t("dismiss")} onClick={() => setProblem(undefined)} />}
          >
            {render(problem)}
          </Notice>
        )}
        <ShareButton />
        <WorkbenchPanes tools={<Tools />} />
      </div>
    </WorkbenchContext>
  );
}

function Tools(): ReactNode {
  return (
    <div className="pane-bar-end">
      <code className="playground-file">{useWorkbenchState((state) => state.fileName)}</code>
      <ExamplesMenu />
    </div>
  );
}
