import { memo, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import type { BlockState, DeviceFocus, ThreadState, ThreadStatus } from "../../debugger/state.ts";
import { WARP_SIZE } from "../../machine/views.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand } from "./commands.ts";
import { coordinates, focusCommand } from "./coordinates.ts";
import { Parties } from "./Parties.tsx";
import { Section } from "./Section.tsx";
import { debugTexts } from "./texts.ts";

const STATUSES: readonly ThreadStatus[] = ["active", "divergent", "at-barrier", "at-intrinsic", "spinning", "exited"];

interface SquareProps extends Pick<ThreadState, "status" | "line"> {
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
  const workbench = useWorkbench();
  const name = useId();
  const { launch, threads, index } = block;
  const blockCount = launch.grid[0] * launch.grid[1] * launch.grid[2];
  const focusOn = (other: number): void => void debugCommand(workbench, focusCommand(launch, other, focus.thread));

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

  function place(lanes: readonly ThreadState[]): string {
    const lines = [...new Set(lanes.flatMap(({ status, line }) => (status === "exited" ? [] : [line])))];
    const listed = lines.sort((a, b) => a - b).join(", ");
    return lines.length > 0 ? t("lines", { count: lines.length, lines: listed }) : t("exited");
  }

  return (
    <Section title={t("threads")} summary={counts}>
      <div ref={grid} className="thread-grid" role="radiogroup" aria-label={t("threadsOf", { block: index })}>
        {block.clocks.map((_, warp) => {
          const lanes = threads.slice(warp * WARP_SIZE, (warp + 1) * WARP_SIZE);
          const isElsewhere = lanes.every(({ line }) => line !== threads[focus.thread].line);
          return (
            <div key={warp} data-focused={warp === focus.warp} data-elsewhere={isElsewhere}>
              <span>{t("warp", { warp })}</span>
              <span className="thread-lanes">
                {lanes.map(({ status, line }, lane) => {
                  const thread = warp * WARP_SIZE + lane;
                  const where = coordinates(thread, launch.block);
                  const command = focusCommand(launch, index, thread);
                  return (
                    <Square key={lane} {...{ name, where, status, line, command }} focused={thread === focus.thread} />
                  );
                })}
              </span>
              <span>{place(lanes)}</span>
            </div>
          );
        })}
      </div>
      <Parties block={block} focus={focus} />
      {blockCount > 1 && (
        <form className="debug-form focus-block" action={(data) => focusOn(Number(data.get("block")))}>
          {t("block")}
          <input
            key={index}
            name="block"
            type="number"
            required
            min={0}
            max={blockCount - 1}
            defaultValue={index}
            aria-label={t("focusBlock", { last: blockCount - 1 })}
          />
          {t("ofBlocks", { total: blockCount })}
        </form>
      )}
    </Section>
  );
}
