import { WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Diagnostic } from "../../ir/message.ts";
import { withFile } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench } from "../workbench/context.ts";
import { compileRequestOf, openText } from "../workbench/workbench.ts";
import { LineLink, Notes } from "./LineLink.tsx";
import { SeverityIcon } from "./SeverityIcon.tsx";
import { findingTexts } from "./texts.ts";

export function DiagnosticCard({ diagnostic }: { readonly diagnostic: Diagnostic }): ReactNode {
  const { severity, message, range, notes } = diagnostic;
  return (
    <li className="card diagnostic" data-tone={severity}>
      <SeverityIcon severity={severity} />
      <div>
        <p>
          <Prose text={message} />
        </p>
        <Notes notes={notes} />
        {message.key === "linker:noMain" && <WriteMain />}
      </div>
      <LineLink range={range} />
    </li>
  );
}

function WriteMain(): ReactNode {
  const t = useTexts(findingTexts);
  const { store, engine } = useWorkbench();
  const [refused, setRefused] = useState(false);

  async function write(): Promise<void> {
    const request = compileRequestOf(store.getState());
    const main = await engine.call((service) => service.writeMain(request));
    if (main === undefined) return setRefused(true);
    if (store.getState().project !== request.project) return;
    const kept = openText(store.getState()).trimEnd();
    const selection = { line: kept.split("\n").length + 2, column: 1 };
    const project = withFile(request.project, store.getState().openFile, `${kept}\n\n${main.trim()}\n`);
    store.setState({ project, diagnostics: [], report: undefined, selection });
  }

  return refused ? (
    <p role="alert">
      <Prose text={t("cannotWriteMain")} />
    </p>
  ) : (
    <Button variant="primary" icon={WandSparkles} onClick={() => void write().catch(() => setRefused(true))}>
      {t("writeMain")}
    </Button>
  );
}
