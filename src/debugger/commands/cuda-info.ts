import type { MachineBlock } from "../../machine/block.ts";
import { lanesOf, WARP_SIZE } from "../../machine/views.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { refuse } from "../refusal.ts";
import type { ThreadStatus } from "../state.ts";
import {
  activationsOf,
  has,
  idOf,
  innermost,
  isWarpOf,
  type Lane,
  laneOf,
  leadingLane,
  liveBlocks,
  sameThread,
  standingOf,
  triple,
} from "../threads.ts";
import { argumentsText } from "../variables.ts";
import { type Console, firstWord, noteIfLacked } from "./console.ts";
import { type Coordinates, linearIndex, readCoordinates } from "./focus.ts";
import { coordinatesOf, pcText, smOf } from "./places.ts";

interface Column {
  readonly heading: string;
  readonly align?: "left" | "centre";
  readonly width?: number;
}

/** A row that is a string stands between the others, as a caption. */
function table(
  columns: readonly (Column | string)[],
  rows: readonly (readonly (string | number)[] | string)[],
): string[] {
  const full = columns.map((column, at) => {
    const { heading, align, width = 0 }: Column = typeof column === "string" ? { heading: column } : column;
    const widest = rows.reduce(
      (most, row) => (typeof row === "string" ? most : Math.max(most, `${row[at]}`.length)),
      Math.max(heading.length, width),
    );
    return { heading, align, width: widest };
  });
  const line = (cells: readonly (string | number)[]): string =>
    full
      .map(({ align, width }, at) => {
        const cell = `${cells[at]}`;
        const start = align === "left" ? 0 : align === "centre" ? Math.ceil((width + cell.length) / 2) : width;
        return `${cell.padStart(start).padEnd(width)} `;
      })
      .join("");
  return [line(full.map(({ heading }) => heading)), ...rows.map((row) => (typeof row === "string" ? row : line(row)))];
}

/** Joins neighbours that belong together. */
function runsOf<Item>(items: readonly Item[], follows: (before: Item, item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const [at, item] of items.entries()) {
    if (at > 0 && follows(items[at - 1], item)) runs[runs.length - 1].push(item);
    else runs.push([item]);
  }
  return runs;
}

const mask = (bits: number | bigint, digits: number): string => `0x${bits.toString(16).padStart(digits, "0")}`;
const star = (isFocused: boolean): string => (isFocused ? "*" : " ");

/** The part of the running launch that a table is about. */
interface Selection {
  readonly cx: Console;
  /** The blocks that match the command's filter. */
  readonly blocks: readonly MachineBlock[];
  readonly filter: Coordinates;
  /** The warp that the filter names, or else the focused warp. */
  readonly warp: MachineWarp;
}

function pcOf({ cx }: Selection, thread: Lane): string {
  const activation = innermost(cx.inferior.symbols, thread);
  return activation ? pcText(activation) : mask(0, 16);
}

function kernels({ cx, blocks, warp }: Selection): string[] {
  const { symbols, debuggee, focus } = cx.inferior;
  const { index, gridDim, blockDim, name } = warp.block!.launch;
  const outermost = [...activationsOf(symbols, leadingLane(warp))].at(-1);
  const sms = blocks.reduce((bits, block) => bits | (1n << BigInt(smOf(block))), 0n);
  const invocation = `${name}(${outermost ? argumentsText(debuggee.debugInfo, outermost) : ""})`;
  return table(
    [
      " ",
      "Kernel",
      "Parent",
      "Dev",
      "Grid",
      "Status",
      "SMs Mask",
      "GridDim",
      "BlockDim",
      { heading: "Invocation", align: "left" },
    ],
    [
      [
        star(focus !== "host"),
        0,
        "-",
        0,
        index + 1,
        "Active",
        mask(sms, 34),
        triple(gridDim),
        triple(blockDim),
        invocation,
      ],
    ],
  );
}

function blockTable({ cx, blocks }: Selection): string[] {
  const { focus } = cx.inferior;
  const rows = runsOf(blocks, (before, block) => block.index === before.index + 1).map((run) => [
    star(focus !== "host" && run.some(({ index }) => index === focus.block)),
    triple(run[0].blockIdx),
    triple(run[run.length - 1].blockIdx),
    run.length,
    "running",
  ]);
  return table([" ", "BlockIdx", "To BlockIdx", "Count", "State"], ["Kernel 0", ...rows]);
}

function threads({ cx, blocks, filter }: Selection): string[] {
  const { symbols, focus } = cx.inferior;
  const { blockDim, threadsPerBlock } = blocks[0].launch;
  const [wanted, warpIndex, laneIndex] = [filter.get("thread"), filter.get("warp")?.[0], filter.get("lane")?.[0]];
  const listed = blocks.flatMap((block) =>
    block.warps.flatMap((warp) =>
      lanesOf(warp.alive).flatMap((lane) => {
        const thread = warp.index * WARP_SIZE + lane;
        const passes =
          (!wanted || linearIndex(wanted, blockDim) === thread) &&
          (warpIndex ?? warp.index) === warp.index &&
          (laneIndex ?? lane) === lane;
        const at = passes ? innermost(symbols, { warp, lane }) : undefined;
        return at ? [{ at, order: block.index * threadsPerBlock + thread }] : [];
      }),
    ),
  );
  if (listed.length === 0) return ["No CUDA threads."];
  const rows = runsOf(
    listed,
    (before, { at, order }) =>
      order === before.order + 1 && at.function === before.at.function && at.index === before.at.index,
  ).map((run) => {
    const [{ at }] = run;
    const [first, last] = [at, run[run.length - 1].at].map(coordinatesOf);
    const isFocused = run.some((each) => sameThread(idOf(each.at), focus));
    return [
      star(isFocused),
      first.block,
      first.thread,
      last.block,
      last.thread,
      run.length,
      pcText(at),
      symbols.nameOf(at.file),
      at.line,
    ];
  });
  return table(
    [" ", "BlockIdx", "ThreadIdx", "To BlockIdx", "ThreadIdx", "Count", "PC", "Filename", " Line"],
    ["Kernel 0", ...rows],
  );
}

function warps(selection: Selection): string[] {
  const block = selection.warp.block!;
  const rows = block.warps
    .filter(({ alive }) => alive !== 0)
    .map((warp) => {
      // Lanes that wait together at a barrier have not diverged.
      const active =
        warp.active || (warp.atBarriers[0]?.lanes ?? warp.inIntrinsics[0]?.lanes ?? warp.sleepers[0]?.lanes);
      const first = { warp, lane: lanesOf(active)[0] };
      const { block: blockIdx, thread } = coordinatesOf(first);
      const masks = [active, warp.alive & ~active].map((lanes) => mask(lanes >>> 0, 8));
      return [
        star(isWarpOf(warp, selection.cx.inferior.focus)),
        warp.index,
        ...masks,
        pcOf(selection, first),
        0,
        blockIdx,
        thread,
      ];
    });
  return table(
    [
      " ",
      "Wp",
      "Active Lanes Mask",
      "Divergent Lanes Mask",
      "Active PC",
      "Kernel",
      "BlockIdx",
      "First Active ThreadIdx",
    ],
    [`Device 0 SM ${smOf(block)}`, ...rows],
  );
}

function lanes(selection: Selection): string[] {
  const { warp, cx } = selection;
  const active = warp.active || (warp.atBarriers[0]?.lanes ?? 0);
  const rows = lanesOf(warp.alive).map((lane) => {
    const thread = { warp, lane };
    const state = has(active, lane) ? "active" : "divergent";
    return [
      star(sameThread(idOf(thread), cx.inferior.focus)),
      lane,
      state,
      pcOf(selection, thread),
      coordinatesOf(thread).thread,
      "None",
    ];
  });
  const centred = (heading: string, width?: number): Column => ({ heading, align: "centre", width });
  return table(
    [" ", "Ln", centred("State", 9), centred("PC"), "ThreadIdx", centred("Exception")],
    [`Device 0 SM ${smOf(warp.block!)} Warp ${warp.index}`, ...rows],
  );
}

/** A divergent lane waits at a convergence barrier, which is the hardware's and not the program's. */
const LANE_STATES: Readonly<Record<ThreadStatus, string>> = {
  active: "Ready",
  divergent: "Blocked on barrier 0",
  "at-barrier": "Blocked on block barrier",
  "at-intrinsic": "Blocked on collective",
  spinning: "Yielded",
  exited: "Exited",
};

function barriers({ warp }: Selection): string[] {
  const statuses = lanesOf(warp.existing).map((lane) => ({
    lane,
    status: standingOf({ warp, lane })?.status ?? ("exited" as const),
  }));
  const convergence = statuses.some(({ status }) => status === "divergent") ? "0" : "none";
  const rows = runsOf(statuses, (before, each) => before.status === each.status).map((run) => {
    const [{ lane, status }] = run;
    const is = (wanted: ThreadStatus): string => (status === wanted ? "yes" : "no");
    const range = run.length === 1 ? `${lane}` : `(${lane}-${lane + run.length - 1})`;
    return [
      range,
      LANE_STATES[status],
      is("active"),
      is("exited"),
      is("at-intrinsic"),
      status === "exited" ? "none" : convergence,
    ];
  });
  const headings = ["Ln(s)  ", "Thread State", "Active", "Exited", "Collective", "Warp Convergence Barrier(s)"];
  return [
    `Device 0 SM ${smOf(warp.block!)} Wp ${warp.index}`,
    ...table(
      headings.map((heading) => ({ heading, align: "left" })),
      rows,
    ),
  ];
}

const TABLES: Readonly<Record<string, { readonly none: string; rows(selection: Selection): string[] }>> = {
  kernels: { none: "No CUDA kernels.", rows: kernels },
  blocks: { none: "No CUDA blocks.", rows: blockTable },
  threads: { none: "No CUDA threads.", rows: threads },
  warps: { none: "No CUDA Warps.", rows: warps },
  lanes: { none: "No CUDA Lanes.", rows: lanes },
  barriers: { none: "No CUDA barriers.", rows: barriers },
};

export function printCudaInfo(cx: Console, argument: string): void {
  const { machine, focus, isLive } = cx.inferior;
  const names = Object.keys(TABLES);
  const [word, rest] = firstWord(argument || refuse(`Missing option. The options are: ${names.join(", ")}.`));
  noteIfLacked(cx, "info cuda ", word, "devices sms clusters contexts launch managed line");
  const { none, rows } =
    TABLES[names.find((name) => word !== "" && name.startsWith(word)) ?? refuse(`Unrecognized option: '${argument}'.`)];
  const filter = readCoordinates(rest);
  const [blockIdx, sm, warpIndex] = [filter.get("block"), filter.get("sm")?.[0], filter.get("warp")?.[0]];
  const blocks = (isLive ? liveBlocks(machine) : []).filter(
    (block) =>
      (!blockIdx || linearIndex(blockIdx, block.launch.gridDim) === block.index) && (sm ?? smOf(block)) === smOf(block),
  );
  const focused = laneOf(machine, focus)?.warp;
  const block = blocks.find((each) => each === focused?.block) ?? blocks.at(0);
  const candidates = block?.warps.filter(({ alive, index }) => alive !== 0 && (warpIndex ?? index) === index) ?? [];
  const warp = candidates.find((each) => each === focused) ?? candidates.at(0);
  for (const line of warp ? rows({ cx, blocks, filter, warp }) : [none]) cx.print(line);
}
