import type { CleanBlocks, Observer } from "../../machine/observer.ts";
import type { Block, Launch } from "../../machine/views.ts";

function includes({ launch, first, stride, count }: CleanBlocks, wanted: number): boolean {
  for (let left = count, index = first; left > 0; left--, index = (index + stride) % launch.blockCount)
    if (index === wanted) return true;
  return false;
}

/** Which blocks of the running launch have started. */
export class StartedBlocks implements Observer {
  /** Launches that are interrupted have no compiled blocks. */
  private readonly byLaunch = new WeakMap<Launch, Set<number>>();
  private indices = new Set<number>();
  private compiled: CleanBlocks[] = [];

  launchStart(launch: Launch): void {
    this.byLaunch.set(launch, new Set());
    this.launchResume(launch);
  }

  launchResume(launch: Launch): void {
    this.indices = this.byLaunch.get(launch)!;
    this.compiled = [];
  }

  blockStart({ index }: Block): void {
    this.indices.add(index);
  }

  cleanBlocks(blocks: CleanBlocks): void {
    this.compiled.push(blocks);
  }

  hasStarted(index: number): boolean {
    return this.indices.has(index) || this.compiled.some((blocks) => includes(blocks, index));
  }
}
