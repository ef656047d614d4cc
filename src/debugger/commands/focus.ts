import type { MachineBlock } from "../../machine/block.ts";
import { type Dim3, WARP_SIZE } from "../../machine/views.ts";
import { blockToFocus, INVALID_COORDINATES, nearestLiveThread } from "../control/jumping.ts";
import { debuggerTexts as text } from "../messages.ts";
import { refuse } from "../refusal.ts";
import { type DeviceThread, laneOf, liveBlocks, sameThread, type ThreadId } from "../threads.ts";
import type { Command, Console } from "./console.ts";
import {
  COORDINATE_NAMES,
  type CoordinateName,
  coordinatesText,
  isMidLine,
  numberedFrameText,
  pcText,
  printSourceLine,
  smOf,
  switchingText,
} from "./places.ts";

/** In the order written. A name without numbers asks for its current value. */
export type Coordinates = ReadonlyMap<CoordinateName, readonly number[] | undefined>;

const NO_KERNEL = "Focus is not set on any active CUDA kernel.";

// coordinates = (name (numbers | "(" numbers ")")? ","?)*
export function readCoordinates(text: string): Coordinates {
  const read = new Map<CoordinateName, number[] | undefined>();
  const item = /\s*([a-z]+)\s*(?:\(\s*(-?\d+(?:\s*,\s*-?\d+){0,2})\s*\)|(-?\d+(?:\s*,\s*-?\d+){0,2}))?\s*,?/y;
  while (item.lastIndex < text.length) {
    const rest = text.slice(item.lastIndex).trim();
    const [, word, enclosed, plain] = item.exec(text) ?? refuse(`syntax error, near \`${rest}'.`);
    const name =
      COORDINATE_NAMES.find((each) => each.startsWith(word)) ??
      refuse(`Undefined cuda command: "${word}".  Try "help cuda".`);
    read.set(name, (enclosed ?? plain)?.split(",").map(Number));
  }
  return read;
}

/** -1 outside the shape. */
export function linearIndex([x, y = 0, z = 0]: readonly number[], size: Dim3): number {
  const inside = Math.min(x, y, z) >= 0 && x < size.x && y < size.y && z < size.z;
  return inside ? x + size.x * (y + size.y * z) : -1;
}

function switchTo(cx: Console, focus: ThreadId): void {
  const { inferior } = cx;
  inferior.moveFocus(focus);
  const [top] = inferior.stack(1);
  if (!top) return;
  if (focus === "host") cx.print("[Switching to thread 1]", numberedFrameText(inferior, top, 0));
  else cx.print(switchingText(top));
  printSourceLine(cx, top, focus !== "host" && isMidLine(inferior, top, 0) ? `${pcText(top)}\t` : "");
}

/** If the thread has exited, the nearest live thread gets the focus instead, unless `exactly` is set. */
export function focusThread(cx: Console, index: number, thread: number, exactly: boolean): void {
  const { inferior } = cx;
  const launch = inferior.isLive ? inferior.machine.queue.running : undefined;
  if (!launch) refuse(NO_KERNEL);
  if (!Number.isInteger(thread) || thread < 0 || thread >= launch.threadsPerBlock) refuse(INVALID_COORDINATES);
  const block: MachineBlock | undefined = blockToFocus(inferior, index);
  const nearest = block?.warps.some(({ alive }) => alive !== 0) ? nearestLiveThread(block, thread) : undefined;
  if (!nearest || (exactly && nearest.thread !== thread)) {
    cx.hint(text.message("threadExited"));
    refuse(INVALID_COORDINATES);
  }
  if (sameThread(nearest, inferior.focus)) cx.print("CUDA focus unchanged.");
  else switchTo(cx, nearest);
}

function moveFocus(cx: Console, wanted: Coordinates): void {
  const { machine, focus, isLive } = cx.inferior;
  const launch = (isLive && machine.queue.running) || refuse(NO_KERNEL);
  const blocks = liveBlocks(machine);
  const now: DeviceThread =
    focus === "host" ? { launch: launch.index, block: blocks[0]?.index ?? 0, thread: 0 } : focus;
  const [kernel, grid, device, sm, warp, lane] = (["kernel", "grid", "device", "sm", "warp", "lane"] as const).map(
    (name) => wanted.get(name)?.[0],
  );
  const [blockIdx, threadIdx] = [wanted.get("block"), wanted.get("thread")];
  const isOther = (kernel ?? 0) !== 0 || (device ?? 0) !== 0 || (grid ?? launch.index + 1) !== launch.index + 1;
  if (isOther || (lane !== undefined && (lane < 0 || lane >= WARP_SIZE))) refuse(INVALID_COORDINATES);
  const onSm =
    sm === undefined || sm === smOf({ index: now.block })
      ? now.block
      : (blocks.find((each) => smOf(each) === sm)?.index ?? -1);
  const block = blockIdx ? linearIndex(blockIdx, launch.gridDim) : onSm;
  const thread = threadIdx
    ? linearIndex(threadIdx, launch.blockDim)
    : (warp ?? Math.floor(now.thread / WARP_SIZE)) * WARP_SIZE + (lane ?? now.thread % WARP_SIZE);
  const exactly = threadIdx !== undefined || lane !== undefined;
  const isInPartialWarp = !exactly && thread - (thread % WARP_SIZE) < launch.threadsPerBlock;
  focusThread(cx, block, isInPartialWarp ? Math.min(thread, launch.threadsPerBlock - 1) : thread, exactly);
}

function cuda(cx: Console, argument: string): void {
  const { machine, focus, isLive } = cx.inferior;
  const wanted = readCoordinates(
    argument || refuse('"cuda" must be followed by the name of a coordinate.  Try "help cuda".'),
  );
  if ([...wanted.values()].some((numbers) => numbers)) return moveFocus(cx, wanted);
  cx.print(
    coordinatesText((isLive && focus !== "host" && laneOf(machine, focus)) || refuse(NO_KERNEL), [...wanted.keys()]),
  );
}

export const FOCUS: readonly Command[] = [
  { usage: "cuda [block (X,Y,Z)] [thread (X,Y,Z)] [warp N] [lane N]", about: "cuda", run: cuda },
  {
    usage: "thread 1",
    aliases: ["t"],
    about: "thread",
    run(cx, argument) {
      if (!cx.inferior.isLive) refuse("No thread selected");
      if (argument === "") return cx.print("[Current thread is 1]");
      if (argument !== "1") refuse(`Unknown thread ${argument}.`);
      switchTo(cx, "host");
    },
  },
];
