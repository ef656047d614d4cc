import type { CleanBlocks, Observer } from "../../machine/observer.ts";
import type { Block } from "../../machine/views.ts";

function includes({ launch, first, stride, count }: CleanBlocks, wanted: number): boolean {
  for (let left = count, index = first; left > 0; left--, index = (index + stride) % launch.blockCount)
    if (index === wanted) return true;
  return false;
}

/** Which blocks of the running launch have started. */
export class StartedBlocks implements Observer {
  private readonly indices = new Set<number>();
  private compiled: CleanBlocks[] = [];

  launchStart(): void {
    this.indices.clear();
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
