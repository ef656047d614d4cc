import type { Observer } from "../../machine/observer.ts";
import type { Block } from "../../machine/views.ts";

/** Which blocks of the running launch have started. */
export class StartedBlocks implements Observer {
  private readonly indices = new Set<number>();

  launchStart(): void {
    this.indices.clear();
  }

  blockStart({ index }: Block): void {
    this.indices.add(index);
  }

  hasStarted(index: number): boolean {
    return this.indices.has(index);
  }
}
