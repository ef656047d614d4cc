import { type FormEvent, type ReactNode, useCallback, useId, useState } from "react";
import { folderOf } from "../../project/paths.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { createFile, renameFile } from "./file-actions.ts";
import { nameProblem, typedPath } from "./file-changes.ts";
import { fileTexts } from "./texts.ts";

interface NameFormProps {
  /** Absent for a new file. */
  readonly renamed?: string;
  readonly onDone: () => void;
}

export function NameForm({ renamed, onDone }: NameFormProps): ReactNode {
  const t = useTexts(fileTexts);
  const workbench = useWorkbench();
  const [typed, setTyped] = useState(renamed ?? "");
  const [tried, setTried] = useState(false);
  const project = useWorkbenchState((state) => state.project);
  const id = useId();
  const path = typedPath(typed);
  const problem = nameProblem(project, path, renamed);

  const selectStem = useCallback((field: HTMLInputElement | null) => {
    field?.focus();
    field?.setSelectionRange(folderOf(field.value).length, field.value.replace(/\.\w*$/, "").length);
  }, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (problem) return;
    if (renamed) renameFile(workbench, renamed, path);
    else createFile(workbench, path);
    onDone();
  }

  return (
    <form className="file-form" onSubmit={submit}>
      <div className="field">
        <label htmlFor={id}>{t("name")}</label>
        <p id={`${id}-help`}>
          <Prose text={t(renamed ? "renameHelp" : "newHelp")} />
        </p>
        <input
          ref={selectStem}
          id={id}
          aria-describedby={`${id}-help`}
          aria-invalid={tried && problem !== undefined}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {tried && problem && (
        <Notice tone="error" role="alert">
          <Prose text={problem} />
        </Notice>
      )}
      <div className="file-form-buttons">
        <Button type="submit" variant="primary">
          {t(renamed ? "rename" : "create")}
        </Button>
      </div>
    </form>
  );
}
