import { describe, expect, test } from "vitest";
import { address, intArray, irFunction, OUT, runIr, runKernel, SHARED } from "./ir-builder.ts";

const upTo = (count, value = (index) => index) => Array.from({ length: count }, (_, index) => value(index));

function fibonacci(side, self) {
  return irFunction(side, (b, n) => {
    b.when(b.compute("lt.i32", n, 2), () => b.return(n));
    return b.compute("add.i32", b.call(self, b.compute("sub.i32", n, 1)), b.call(self, b.compute("sub.i32", n, 2)));
  });
}

describe.each([
  { tiering: "interpreter" },
  { tiering: "eager" },
  { tiering: "eager", fuel: 7 },
  { tiering: "eager", seed: 5 },
])("%o", (options) => {
  test("host code recurses, with the same count of steps", () => {
    const main = irFunction("host", (b) => b.repeat(12, (n) => b.builtin("print", b.call(1, n))));
    const result = runIr([main, fibonacci("host", 1)], [], options);
    expect(result.printed).toEqual([0, 1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89]);
    expect(result.steps).toBe(runIr([main, fibonacci("host", 1)], []).steps);
  });

  test("a host overrun in a callee is reported with its stack, and skipped", () => {
    const faults = [];
    const invalidAccess = ({ position, faults: [{ offset }] }) => faults.push([offset, position.caller.instruction.op]);
    const read = irFunction("host", (b, index) => b.load(b.element(OUT, index)));
    const main = irFunction("host", (b) => {
      b.store(address("global", 0, 4), 9);
      b.repeat(3, (index) => b.builtin("print", b.call(1, index)));
    });
    const result = runIr([main, read], [intArray("host", 2)], { ...options, observer: { invalidAccess } });
    expect(result.printed).toEqual([0, 9, 0]);
    expect(faults).toEqual([[8, "call"]]);
  });

  test("endless recursion ends at the call depth limit", () => {
    expect(runIr([irFunction("host", (b) => b.call(0))], [], options).ending).toBe("limit");
  });

  test("lanes reconverge after recursion of different depths", () => {
    const { printed } = runKernel({ ...options, threads: 10, callees: [fibonacci("device", 2)] }, (b) => {
      const thread = b.builtin("threadIdx.x");
      const value = b.call(2, thread);
      b.store(b.element(OUT, thread), b.compute("add.i32", value, b.builtin("activemask")));
    });
    expect(printed).toEqual([0, 1, 1, 2, 3, 5, 8, 13, 21, 34].map((value) => value + 1023));
  });

  test("each lane has its own slots", () => {
    const { printed } = runKernel({ ...options, threads: 40 }, (b) => {
      const [thread, local] = [b.builtin("threadIdx.x"), b.slot(4)];
      b.repeat(4, (index) => b.store(b.element(local, index), b.compute("mul.i32", thread, index)));
      b.store(b.element(OUT, thread), b.load({ ...local, offset: 12 }));
    });
    expect(printed).toEqual(upTo(40, (thread) => 3 * thread));
  });

  test("a barrier holds warps until all have written", () => {
    const { printed } = runKernel({ ...options, threads: 70 }, (b) => {
      const thread = b.builtin("threadIdx.x");
      b.store(b.element(SHARED, thread), thread);
      const odd = b.builtin("barrier.count", b.compute("and.i32", thread, 1));
      const mirrored = b.load(b.element(SHARED, b.compute("sub.i32", 69, thread)));
      b.store(b.element(OUT, thread), b.compute("add.i32", mirrored, odd));
    });
    expect(printed).toEqual(upTo(70, (thread) => 69 - thread + 35));
  });

  test.each([
    [32, "exited"],
    [16, "deadlock"],
  ])("barriers in both arms of a branch at thread %i: %s", (split, ending) => {
    const [meetings, branches] = [[], []];
    const observer = { barrierMeet: (meeting) => meetings.push(meeting), barrierBranch: () => branches.push(1) };
    const result = runKernel({ ...options, threads: 64, observer }, (b) => {
      const barrier = () => b.builtin("barrier");
      b.when(b.compute("lt.i32", b.builtin("threadIdx.x"), split), barrier, barrier);
      b.when(b.builtin("threadIdx.x"), () => {});
    });
    expect(result.ending).toBe(ending);
    expect(meetings.map(({ groups, divergent }) => [groups.length, divergent])).toEqual([[2, true]]);
    expect(branches).toHaveLength(2);
  });

  test("a shuffle gathers its lanes from both arms of a branch", () => {
    const { printed } = runKernel({ ...options, threads: 32 }, (b) => {
      const lane = b.builtin("laneid");
      const exchange = () => b.store(b.element(OUT, lane), b.builtin("shfl.xor.32", -1, lane, 1, 32));
      b.when(b.compute("and.i32", lane, 1), exchange, exchange);
    });
    expect(printed).toEqual(upTo(32, (lane) => lane ^ 1));
  });

  test("a spin lock is shared by the lanes of warps", () => {
    const counter = address("global", 0, 4);
    const { printed } = runKernel({ ...options, blocks: 3, threads: 64, results: 2 }, (b) => {
      b.while(() => b.builtin("atomic.cas.i32", OUT, 0, 1));
      b.store(counter, b.compute("add.i32", b.load(counter), 1));
      b.builtin("atomic.exch.i32", OUT, 0);
    });
    expect(printed).toEqual([0, 192]);
  });

  test("a lock that is never released is a deadlock", () => {
    const lockForGood = (b) => b.while(() => b.builtin("atomic.cas.i32", OUT, 0, 1));
    expect(runKernel({ ...options, blocks: 5, threads: 64 }, lockForGood).ending).toBe("deadlock");
  });

  test("blocks can wait for a later one", () => {
    const { printed } = runKernel({ ...options, blocks: 20, threads: 1, results: 1 }, (b) => {
      const turn = b.compute("sub.i32", 19, b.builtin("blockIdx.x"));
      b.while(() => b.compute("ne.i32", b.load(OUT, true), turn));
      b.builtin("atomic.add.i32", OUT, 1);
    });
    expect(printed).toEqual([20]);
  });

  test("an overrun kills the kernel, and the host goes on", () => {
    const lanes = [];
    const invalidAccess = ({ faults }) => lanes.push(...faults.map(({ lane, cause }) => `${lane} ${cause}`));
    const result = runKernel({ ...options, threads: 4, results: 2, observer: { invalidAccess } }, (b) =>
      b.store(b.element(OUT, b.builtin("threadIdx.x")), 7),
    );
    expect(result).toMatchObject({ ending: "exited", fault: "illegal-address", printed: [0, 0] });
    expect(lanes).toEqual(["2 out-of-bounds", "3 out-of-bounds"]);
  });
});
