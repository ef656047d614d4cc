import { memo, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import type { BlockState, DeviceFocus, ThreadState, ThreadStatus } from "../../debugger/state.ts";
import { comparePlaces, distinctPlaces, placeKey, samePlace, spellLine } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { WARP_SIZE } from "../../machine/views.ts";
import { useMessage, useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand } from "./commands.ts";
import { coordinates, focusCommand } from "./coordinates.ts";
import { FocusForm } from "./FocusForm.tsx";
import { Section } from "./Section.tsx";
import { debugTexts } from "./texts.ts";
import { ThreadLines } from "./ThreadLines.tsx";

const STATUSES: readonly ThreadStatus[] = ["active", "divergent", "at-barrier", "at-intrinsic", "spinning", "exited"];

interface SquareProps extends Pick<ThreadState, "status"> {
  /** Already spelled, so that an unchanged square has equal props. */
  readonly line: string;
  /** Of the radio group. */
  readonly name: string;
  readonly where: string;
  readonly focused: boolean;
  readonly command: string;
}

/** A step moves one warp of up to 32, so most squares need no new label. */
const Square = memo(function Square({ name, where, status, line, focused, command }: SquareProps): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const label = t("thread", { thread: where, status: t(status), line });
  return (
    <input
      type="radio"
      className="thread"
      name={name}
      data-status={status}
      aria-label={label}
      title={label}
      checked={focused}
      disabled={status === "exited"}
      onChange={() => void debugCommand(workbench, command)}
    />
  );
});

interface ThreadGridProps {
  readonly block: BlockState;
  readonly focus: DeviceFocus;
}

/** A row for each warp and a square for each thread. They are radio buttons, so the arrow keys move the focus. */
export function ThreadGrid({ block, focus }: ThreadGridProps): ReactNode {
  const t = useTexts(debugTexts);
  const render = useMessage();
  const name = useId();
  const { launch, threads, index } = block;
  // The status names the focused thread's file, so a file is only named here if the block is in several.
  const files = [...new Set(threads.map(({ file }) => file))];
  const spelled = new Map(
    distinctPlaces(threads).map((place) => {
      const line = spellLine(place, files);
      return [placeKey(place), typeof line === "object" ? render(line) : `${line}`];
    }),
  );
  const lineOf = (place: SourceLine): string => spelled.get(placeKey(place))!;

  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { clientHeight, scrollTop, children } = grid.current!;
    const { offsetTop, offsetHeight } = children[focus.warp] as HTMLElement;
    const inSight = offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
    if (!inSight) grid.current!.scrollTop = offsetTop - clientHeight / 2;
  }, [focus.warp]);

  const counts = STATUSES.map((status) => {
    const count = threads.filter((thread) => thread.status === status).length;
    return (
      count > 0 && (
        <span key={status} className="thread-count">
          <span className="thread" data-status={status} />{" "}
          {t("statusCount", { threads: count, status: t(status) })}{" "}
        </span>
      )
    );
  });

  function linesText(lanes: readonly ThreadState[]): string {
    const lines = distinctPlaces(lanes.filter(({ status }) => status !== "exited"));
    const listed = lines.sort(comparePlaces).map(lineOf).join(", ");
    return lines.length > 0 ? t("lines", { count: lines.length, lines: listed }) : t("exited");
  }

  return (
    <Section
      title={t("threads")}
      className="debug-threads"
      summary={
        <>
          <FocusForm block={block} focus={focus} />
          <span className="thread-counts">{counts}</span>
        </>
      }
    >
      <div
        ref={grid}
        className="thread-grid"
        role="radiogroup"
        aria-label={t("threadsOf", { block: coordinates(index, launch.grid) })}
      >
        {block.clocks.map((_, warp) => {
          const lanes = threads.slice(warp * WARP_SIZE, (warp + 1) * WARP_SIZE);
          const isElsewhere = lanes.every((each) => !samePlace(each, threads[focus.thread]));
          return (
            <div key={warp} data-focused={warp === focus.warp} data-elsewhere={isElsewhere}>
              <span>{t("warp", { warp })}</span>
              <span className="thread-lanes">
                {lanes.map((state, lane) => {
                  const [status, line] = [state.status, lineOf(state)];
                  const thread = warp * WARP_SIZE + lane;
                  const where = coordinates(thread, launch.block);
                  const command = focusCommand(launch, index, thread);
                  return (
                    <Square key={lane} {...{ name, where, status, line, command }} focused={thread === focus.thread} />
                  );
                })}
              </span>
              <span title={linesText(lanes)}>{linesText(lanes)}</span>
            </div>
          );
        })}
      </div>
      <ThreadLines block={block} focus={focus} lineOf={lineOf} />
    </Section>
  );
}
