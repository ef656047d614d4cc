import { vi } from "vitest";
import { Optimiser } from "../../src/compiler/passes/optimiser.ts";

/** Does some work with every function running as it was written. */
export function asWritten(work) {
  const spy = vi.spyOn(Optimiser.prototype, "optimise").mockImplementation((written) => written);
  try {
    return work();
  } finally {
    spy.mockRestore();
  }
}
