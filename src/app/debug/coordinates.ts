import type { Dimensions, LaunchShape } from "../../checks/finding.ts";

/** "(3,1,0)", as cuda-gdb writes the block or thread of this linear index. */
export function coordinates(index: number, [x, y]: Dimensions): string {
  return `(${index % x},${Math.floor(index / x) % y},${Math.floor(index / (x * y))})`;
}

export function focusCommand(launch: LaunchShape, block: number, thread: number): string {
  return `cuda block ${coordinates(block, launch.grid)} thread ${coordinates(thread, launch.block)}`;
}
