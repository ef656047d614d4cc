import type { LaunchShape } from "../../checks/finding.ts";
import { coordinatesOf, type Dimensions } from "../../ir/coordinates.ts";

/** "(3,1,0)", as cuda-gdb writes the block or thread of this linear index. */
export function coordinates(index: number, size: Dimensions): string {
  return `(${coordinatesOf(index, size).join(",")})`;
}

export function focusCommand(launch: LaunchShape, block: number, thread?: number): string {
  const command = `cuda block ${coordinates(block, launch.grid)}`;
  return thread === undefined ? command : `${command} thread ${coordinates(thread, launch.block)}`;
}
