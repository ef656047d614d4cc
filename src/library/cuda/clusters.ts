import type { Kernel } from "../../ir/program.ts";
import type { Dim3 } from "../../machine/views.ts";
import type { KernelSettings } from "./context.ts";
import { ApiFailure, because } from "./failure.ts";
import { sizeText, volume } from "./launch-limits.ts";

const MOST_BLOCKS = { portable: 8, allowed: 16 } as const;

/** The size of a launch's clusters, from the kernel's `__cluster_dims__` or the launch's attribute. */
export function clusterOf(
  { clusterDim: fixed }: Kernel,
  { allowsLargeClusters }: KernelSettings,
  grid: Dim3,
  given: Dim3 | undefined,
): Dim3 | undefined {
  const cluster = given && volume(given) > 0 ? given : fixed;
  if (!cluster) return undefined;
  const size = sizeText(cluster);
  const limit = MOST_BLOCKS[allowsLargeClusters ? "allowed" : "portable"];
  const problem =
    (fixed && sizeText(fixed) !== size && because("clusterIsFixed", { size, fixed: sizeText(fixed) })) ||
    (volume(cluster) > limit && because("clusterTooLarge", { size: volume(cluster), limit })) ||
    ((grid.x % cluster.x || grid.y % cluster.y || grid.z % cluster.z) &&
      because("clusterDoesNotDivide", { size, grid: sizeText(grid) }));
  if (problem) throw new ApiFailure("cudaErrorInvalidClusterSize", problem);
  return cluster;
}
