import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { editorTexts } from "./texts.ts";
import "./editor.css";

/** Stands in until Monaco has loaded. */
export function PlainEditor(): ReactNode {
  const t = useTexts(editorTexts);
  const { store } = useWorkbench();
  return (
    <textarea
      className="plain-editor"
      aria-label={t("plainLabel")}
      spellCheck={false}
      autoCapitalize="off"
      wrap="off"
      value={useWorkbenchState((state) => state.source)}
      onChange={(event) => store.setState({ source: event.target.value })}
    />
  );
}
