import type { Intrinsics } from "../builtin-site.ts";
import { lanesOf, type Dim3 } from "../views.ts";

/** No allocation has this id. */
const WILD_ID = -2;

/** The linear indices of the blocks in a block's cluster, by rank. */
export function clusterAround({ x, y, z }: Dim3, cluster: Dim3, grid: Dim3): number[] {
  const indices: number[] = [];
  const first = { x: x - (x % cluster.x), y: y - (y % cluster.y), z: z - (z % cluster.z) };
  for (let k = first.z; k < first.z + cluster.z; k++)
    for (let j = first.y; j < first.y + cluster.y; j++)
      for (let i = first.x; i < first.x + cluster.x; i++) indices.push((k * grid.y + j) * grid.x + i);
  return indices;
}

export const CLUSTER_INTRINSICS: Intrinsics = {
  /** The argument is the axis, from 0. */
  "cluster.size":
    ({ args, result }) =>
    ({ words, active, block }) => {
      const { x, y, z } = block!.launch.clusterDim ?? { x: 1, y: 1, z: 1 };
      for (const lane of lanesOf(active)) words[result.start + lane] = [x, y, z][words[args[0].start + lane]];
    },
  /** The rank of the block whose shared memory a pointer is to. */
  "cluster.owner":
    ({ args, result }) =>
    ({ words, active, block, machine }) => {
      for (const lane of lanesOf(active)) {
        const owner = machine.memory.origin(words[args[0].start + 2 * lane + 1])?.block;
        words[result.start + lane] = block!.cluster?.findIndex((each) => each === owner) ?? 0;
      }
    },
  /** A pointer to the same place in the shared memory of the block of a rank. */
  "cluster.map":
    ({ args: [pointer, rank], result }) =>
    ({ words, active, block, machine }) => {
      const cluster = block!.cluster ?? [block!];
      for (const lane of lanesOf(active)) {
        const allocation = machine.memory.origin(words[pointer.start + 2 * lane + 1]);
        const owner = cluster.find((each) => each === allocation?.block);
        const [key] = [...(owner?.sharedMemory ?? [])].find(([, each]) => each === allocation) ?? [];
        const mapped = key === undefined ? undefined : cluster[words[rank.start + lane]]?.sharedMemory.get(key);
        words[result.start + 2 * lane] = words[pointer.start + 2 * lane];
        words[result.start + 2 * lane + 1] = mapped?.id ?? WILD_ID;
      }
    },
};
