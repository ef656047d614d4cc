import { type ReactNode, useId } from "react";
import type { BlockState, DeviceFocus, ThreadState, ThreadStatus } from "../../debugger/state.ts";
import { WARP_SIZE } from "../../machine/views.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand } from "./commands.ts";
import { coordinates, focusCommand } from "./coordinates.ts";
import { Section } from "./Section.tsx";
import { debugTexts } from "./texts.ts";

const STATUSES: readonly ThreadStatus[] = ["active", "divergent", "at-barrier", "at-intrinsic", "spinning", "exited"];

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
  const focusOn = (blockIndex: number, thread: number): void =>
    void debugCommand(workbench, focusCommand(launch, blockIndex, thread));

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

  function square({ status, line }: ThreadState, thread: number): ReactNode {
    const label = t("thread", { thread: coordinates(thread, launch.block), status: t(status), line });
    return (
      <input
        key={thread}
        type="radio"
        className="thread"
        name={name}
        data-status={status}
        aria-label={label}
        title={label}
        checked={thread === focus.thread}
        disabled={status === "exited"}
        onChange={() => focusOn(index, thread)}
      />
    );
  }

  function place(lanes: readonly ThreadState[]): string {
    const lines = [...new Set(lanes.flatMap(({ status, line }) => (status === "exited" ? [] : [line])))];
    const listed = lines.sort((a, b) => a - b).join(", ");
    return lines.length > 0 ? t("lines", { count: lines.length, lines: listed }) : t("exited");
  }

  return (
    <Section title={t("threads")} summary={counts}>
      <div className="thread-grid" role="radiogroup" aria-label={t("threadsOf", { block: index })}>
        {block.clocks.map((_, warp) => {
          const lanes = threads.slice(warp * WARP_SIZE, (warp + 1) * WARP_SIZE);
          return (
            <div key={warp} data-focused={warp === focus.warp}>
              <span>{t("warp", { warp })}</span>
              <span className="thread-lanes">{lanes.map((lane, at) => square(lane, warp * WARP_SIZE + at))}</span>
              <span>{place(lanes)}</span>
            </div>
          );
        })}
      </div>
      {blockCount > 1 && (
        <form className="debug-form focus-block" action={(data) => focusOn(Number(data.get("block")), focus.thread)}>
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
