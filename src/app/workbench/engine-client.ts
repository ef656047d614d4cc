import { type Remote, wrap } from "comlink";
import type { EngineService } from "../../worker/engine.worker.ts";

interface Connection {
  readonly worker: Worker;
  readonly service: Remote<EngineService>;
  /** Comlink never settles a call to a worker that has gone. */
  readonly rejecters: Set<(reason: Error) => void>;
}

/** The page's side of the worker, which starts when it is first needed and again after it has died. */
export class EngineClient {
  #connection: Connection | undefined;

  call<Result>(use: (service: Remote<EngineService>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const { service, rejecters } = (this.#connection ??= this.#connect());
      rejecters.add(reject);
      void use(service)
        .then(resolve, reject)
        .finally(() => rejecters.delete(reject));
    });
  }

  terminate(reason: Error): void {
    this.#connection?.worker.terminate();
    for (const reject of this.#connection?.rejecters ?? []) reject(reason);
    this.#connection = undefined;
  }

  #connect(): Connection {
    const worker = new Worker(new URL("../../worker/engine.worker.ts", import.meta.url), { type: "module" });
    const service = wrap<EngineService>(worker);
    const died = (detail: string): void => {
      if (this.#connection?.worker === worker) this.terminate(new Error(detail));
    };
    worker.addEventListener("error", (event) => died(event.message ?? "The engine could not be loaded."));
    // Where a page may not use locks, Stop still replaces a worker that does not answer.
    service
      .holdLifeLock()
      .then((lock) => navigator.locks.request(lock, () => died("The browser ended the engine.")))
      .catch(() => {});
    return { worker, service, rejecters: new Set() };
  }
}
