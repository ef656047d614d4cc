import type { MachineBlock } from "../../machine/block.ts";
import { coordinates, WARP_SIZE } from "../../machine/views.ts";
import type { Inferior } from "../control/inferior.ts";
import { addressAt, paddedAddress } from "../symbols.ts";
import { type Activation, type Lane, triple } from "../threads.ts";
import { argumentsText } from "../variables.ts";
import type { Console } from "./console.ts";

/** The number of multiprocessors in an H200. */
const MULTIPROCESSORS = 132;

export const smOf = ({ index }: Pick<MachineBlock, "index">): number => index % MULTIPROCESSORS;

export const COORDINATE_NAMES = ["kernel", "grid", "block", "thread", "device", "sm", "warp", "lane"] as const;
export type CoordinateName = (typeof COORDINATE_NAMES)[number];

/** Only one kernel runs at a time, so it is always kernel 0. */
export function coordinatesOf({ warp, lane }: Lane): Record<CoordinateName, string | number> {
  const block = warp.block!;
  return {
    kernel: 0,
    grid: block.launch.index + 1,
    block: triple(block.blockIdx),
    thread: triple(coordinates(warp.index * WARP_SIZE + lane, block.launch.blockDim)),
    device: 0,
    sm: smOf(block),
    warp: warp.index,
    lane,
  };
}

export function coordinatesText(thread: Lane, names: readonly CoordinateName[]): string {
  const all = coordinatesOf(thread);
  return names.map((name) => `${name} ${all[name]}`).join(", ");
}

export const switchingText = (thread: Lane): string =>
  `[Switching focus to CUDA ${coordinatesText(thread, COORDINATE_NAMES)}]`;

export const pcText = ({ function: owner, index }: Activation): string => paddedAddress(addressAt(owner, index));

/** gdb shows the address of a frame that is in the middle of a line. */
export function isMidLine({ stop }: Inferior, activation: Activation, level: number): boolean {
  if (level > 0 || stop?.boundary?.kind === "returned") return true;
  return !stop?.boundary && !activation.function.statements[activation.index];
}

/** "blockSum<<<(2,1,1),(48,1,1)>>> (n=90) at stepping.cu:13" */
export function frameText(inferior: Inferior, activation: Activation, level: number): string {
  const { function: owner, warp, index } = activation;
  const launch = owner.code.kernel && warp.block?.launch;
  const shape = launch ? `<<<${triple(launch.gridDim)},${triple(launch.blockDim)}>>>` : "";
  const address = isMidLine(inferior, activation, level)
    ? `${paddedAddress(addressAt(owner, level > 0 ? index + 1 : index))} in `
    : "";
  return `${address}${owner.code.name}${shape} (${argumentsText(inferior.debuggee.debugInfo, activation)}) at ${inferior.symbols.placeText(activation)}`;
}

export function numberedFrameText(inferior: Inferior, activation: Activation, level: number): string {
  return `${`#${level}`.padEnd(3)} ${frameText(inferior, activation, level)}`;
}

/** Prints a line, and makes it the centre of the next `list`. */
export function printSourceLine(cx: Console, { file, line }: Activation, prefix: string = ""): void {
  cx.print(prefix + cx.inferior.symbols.listed({ file, line }));
  cx.listing = { file, first: line, last: line, around: true };
}
