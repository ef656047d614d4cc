import { createContext, type ReactNode, use } from "react";
import type { Note } from "../../ir/message.ts";
import { placeOf, samePlace, shortPlace } from "../../ir/places.ts";
import type { SourceLine, SourceRange } from "../../ir/source.ts";
import type { Project } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { Prose } from "../widgets/Prose.tsx";
import { widgetTexts } from "../widgets/texts.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { placeNow } from "../workbench/moved-lines.ts";
import { selectRange } from "../workbench/selection.ts";
import { findingTexts } from "./texts.ts";
import { useCodeFiles } from "./use-spell-line.ts";

/** The project whose lines the links within name, where the user may have edited it since. */
export const ProjectAsRun = createContext<Project | undefined>(undefined);

interface LinkTarget {
  /** Absent if the line has been deleted. */
  readonly now?: SourceLine;
  readonly label: string;
  /** Says what has become of the line. */
  readonly title?: string;
}

export function useLinkTarget(place: SourceLine): LinkTarget {
  const t = useTexts(findingTexts);
  const common = useTexts(widgetTexts);
  const then = use(ProjectAsRun);
  const project = useWorkbenchState((state) => state.project);
  const files = useCodeFiles();
  const now = then ? placeNow(place, then, project) : placeOf(place);
  const { line } = now ?? place;
  const label = shortPlace(now ?? place, files) ?? common("line", { line });
  if (samePlace(now, place)) return { now, label };
  return { now, label, title: t(now ? "movedLine" : "goneLine", { line: place.line }) };
}

/** Shows a place in the editor. Places in our own headers are not the user's to visit. */
export function LineLink({ range }: { readonly range: SourceRange | undefined }): ReactNode {
  return range && !range.library && <UserLineLink range={range} />;
}

function UserLineLink({ range }: { readonly range: SourceRange }): ReactNode {
  const workbench = useWorkbench();
  const { now, label, title } = useLinkTarget(range);
  return (
    <button
      type="button"
      className="line-link"
      title={title}
      disabled={!now}
      data-gone={!now}
      onClick={() => selectRange(workbench, { ...now!, column: range.column }, placeOf(range))}
    >
      {label}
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
