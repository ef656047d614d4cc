import type { ReactNode } from "react";
import type { BlockState, DeviceFocus } from "../../debugger/state.ts";
import { placeKey, samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { textOf } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand } from "./commands.ts";
import { focusCommand } from "./coordinates.ts";
import { splitLines } from "../workbench/follow-lines.ts";
import { useDebug } from "./session.ts";
import { debugTexts } from "./texts.ts";

interface ThreadLinesProps {
  readonly block: BlockState;
  readonly focus: DeviceFocus;
  readonly lineOf: (place: SourceLine) => string;
}

/** The lines on which a block stands, once there are several: they may be too far apart for the editor to show. */
export function ThreadLines({ block, focus, lineOf }: ThreadLinesProps): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const project = useDebug(({ session }) => session?.request.project);
  const { launch, index, threads, lines } = block;
  if (!project || lines.length < 2) return null;

  const codeOn = ({ file, line }: SourceLine): string | undefined =>
    splitLines(textOf(project, file))[line - 1]?.trim();

  function focusOn(place: SourceLine): void {
    const first = threads.findIndex((thread) => samePlace(thread, place) && thread.status !== "exited");
    void debugCommand(workbench, focusCommand(launch, index, first));
  }

  return (
    <ul className="places thread-lines">
      {lines.map((place) => (
        <li key={placeKey(place)}>
          <button
            type="button"
            title={codeOn(place)}
            aria-current={samePlace(place, threads[focus.thread])}
            onClick={() => focusOn(place)}
          >
            <strong>{t("threadsOnLine", { count: place.count, line: lineOf(place) })}</strong>{" "}
            <code className="muted">{codeOn(place)}</code>
          </button>
        </li>
      ))}
    </ul>
  );
}
