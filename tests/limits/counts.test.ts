import { expect, test } from "vitest";
import { ALLOCATION_LIMIT, RACECHECKED_LAUNCH_LIMIT } from "../../src/machine/limits.ts";
import { runToEnd } from "../one-file.ts";

/** As if the program had made all but ten of the allocations that it may have. */
function withTenLeft(statement) {
  let machine;
  const start = (started) => (machine = started);
  const launchStart = () => (machine.memory.liveCount = ALLOCATION_LIMIT - 10);
  const source = `__global__ void k() {}
    int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); for (int i = 0; i < 20; i++) ${statement}; }`;
  return runToEnd({ source }, { observers: [{ start, launchStart }] });
}

test("too many live allocations end the run, and freed ones do not count", () => {
  expect(withTenLeft("free(malloc(1))").status).toBe("exited");
  expect(withTenLeft("malloc(1)")).toMatchObject({
    status: "limit",
    diagnostics: [{ message: { key: "machine:tooManyAllocations" } }],
    findings: [],
  });
});

test.each([
  ["all", "limit"],
  ["memcheck", "exited"],
])("with the tool %s, a run past a million launches ends as %s", (tool, status) => {
  const source = "__global__ void k() {} int main() { k<<<1, 1>>>(); k<<<1, 1>>>(); cudaDeviceSynchronize(); }";
  const start = ({ queue }) => (queue.launches = RACECHECKED_LAUNCH_LIMIT - 1);
  expect(runToEnd({ source, tool }, { observers: [{ start }] }).status).toBe(status);
});

test("too many streams end the run", () => {
  expect(runToEnd({ source: "int main() { for (cudaStream_t s;;) cudaStreamCreate(&s); }" })).toMatchObject({
    status: "limit",
    diagnostics: [{ message: { key: "cuda:handleLimit" } }],
  });
});
