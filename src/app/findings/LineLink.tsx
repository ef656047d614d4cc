import type { ReactNode } from "react";
import type { Note } from "../../ir/message.ts";
import type { SourceRange } from "../../ir/source.ts";
import { useTexts } from "../i18n/texts.ts";
import { Prose } from "../widgets/Prose.tsx";
import { widgetTexts } from "../widgets/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { selectRange } from "../workbench/selection.ts";

/** Shows a place in the editor. Places in our own headers are not the user's to visit. */
export function LineLink({ range }: { readonly range: SourceRange | undefined }): ReactNode {
  const t = useTexts(widgetTexts);
  const workbench = useWorkbench();
  if (!range || range.library) return null;
  return (
    <button type="button" className="line-link" onClick={() => selectRange(workbench, range)}>
      {t("line", { line: range.line })}
    </button>
  );
}

export function Notes({ notes }: { readonly notes: readonly Note[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul className="notes">
      {notes.map(({ message, range }, index) => (
        <li key={index}>
          <span>
            <Prose text={message} />
          </span>
          <LineLink range={range} />
        </li>
      ))}
    </ul>
  );
}
