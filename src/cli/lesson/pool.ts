import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { say } from "./say.ts";
import type { Jobs } from "./thread.ts";

/** Step limits end any run long before. This is for a file that the compiler itself cannot get through. */
const PATIENCE_SECONDS = 300;

export interface PoolOptions {
  readonly jobs?: number;
  readonly onDone?: () => void;
}

/** Does the jobs on several threads. One that kills its thread gives an error in its place, and the others go on. */
export async function inPool<Name extends keyof Jobs>(
  name: Name,
  jobs: readonly Parameters<Jobs[Name]>[0][],
  { jobs: threads = availableParallelism(), onDone }: PoolOptions,
): Promise<(ReturnType<Jobs[Name]> | Error)[]> {
  const results: (ReturnType<Jobs[Name]> | Error)[] = [];
  const queue = jobs.entries();

  async function work(): Promise<void> {
    let worker: Worker | undefined;
    for (const [index, job] of queue) {
      worker ??= new Worker(process.argv[1], { argv: ["lesson", "thread"] });
      const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
      worker.postMessage({ name, job });
      try {
        [results[index]] = await once(worker, "message", { signal });
      } catch (error) {
        const reason = signal.aborted ? say("tooSlow", { seconds: PATIENCE_SECONDS }) : String(error);
        results[index] = new Error(say("workerFailed", { reason }));
        await worker.terminate();
        worker = undefined;
      }
      onDone?.();
    }
    await worker?.terminate();
  }

  await Promise.all(Array.from({ length: Math.min(threads, jobs.length) }, work));
  return results;
}
