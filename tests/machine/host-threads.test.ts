// The programs in corpus/tasks cover what host threads compute. These are the runs that end otherwise, or are not fully checked.
import { expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";

const HEADERS = "#include <cstdio>\n#include <mutex>\n#include <thread>\n#include <vector>\nusing namespace std;\n";
const FIRST_LINE = 6;

const run = (code: string, seed = 0) => runToEnd({ source: HEADERS + code, seed, options: ["-Xcompiler", "-fopenmp"] });

test("two threads that take locks in opposite orders deadlock, and both lines are named", () => {
  const { status, diagnostics } = run(`mutex a, b;
    void take(mutex &first, mutex &second) { first.lock(); this_thread::sleep_for(chrono::seconds(1)); second.lock(); }
    int main() { thread one(take, ref(a), ref(b)), two(take, ref(b), ref(a)); one.join(); two.join(); }`);
  expect(status).toBe("deadlock");
  expect([diagnostics[0], ...diagnostics[0].notes].map(({ range }) => range.line - FIRST_LINE)).toEqual([1, 1, 2]);
});

test("a thread that is never joined ends the program as it does under g++", () => {
  expect(run("int main() { thread forgotten([] {}); }")).toMatchObject({ status: "faulted", exitCode: 134 });
});

test.each([0, 1, 2])("a result that is read before the join is a race, under seed %i", (seed) => {
  const read = 'printf("%d", result);';
  const findings = (before: string, after: string) =>
    run(`int main() { int result = 0; thread t([&] { result = 1; }); ${before} t.join(); ${after} }`, seed).findings;
  expect(findings(read, "").map(({ kind }) => kind)).toEqual(["global-race"]);
  expect(findings("", read)).toEqual([]);
});

test("a kernel may wait for a flag that another host thread sets while its own thread waits", () => {
  const { status } = run(`__global__ void await(volatile int *flag) { while (*flag == 0) {} }
    int main() {
      int *flag;
      cudaMallocHost(&flag, sizeof(int));
      *flag = 0;
      thread setter([=] { this_thread::sleep_for(chrono::seconds(1)); *(volatile int *)flag = 1; });
      await<<<1, 1>>>(flag);
      cudaDeviceSynchronize();
      setter.join();
      cudaFreeHost(flag);
    }`);
  expect(status).toBe("exited");
});

test("a function for both sides may have a parallel loop", () => {
  const { status, stdout } = run(`__host__ __device__ int sum(int n) { int all = 0;
    #pragma omp parallel for reduction(+ : all)
    for (int i = 0; i < n; i++) all += i;
    return all; }
    __global__ void show() { printf("%d ", sum(4)); }
    int main() { show<<<1, 1>>>(); cudaDeviceSynchronize(); printf("%d", sum(5)); }`);
  expect([status, stdout]).toEqual(["exited", "6 10"]);
});

test("a long parallel loop ends, and is not called clean", () => {
  const { stdout, findings, notFullyChecked } = run(`int main() { long sum = 0;
    #pragma omp parallel for reduction(+ : sum)
    for (int i = 0; i < 3000000; i++) sum += i % 7;
    printf("%ld", sum); }`);
  expect([stdout, findings, notFullyChecked.length]).toEqual(["8999994", [], 1]);
});

test.each([
  ["unsupported", "int main() {\n#pragma omp task\n{} }", 1],
  ["unsupported", "int main() {\n#pragma omp parallel for ordered\nfor (int i = 0; i < 2; i++) {} }", 1],
  ["compile-error", "int main() {\n#pragma omp parallel for\nwhile (true) {} }", 1],
  ["unsupported", "thread_local vector<int> own;\nint main() { thread([] { own.push_back(1); }).join(); }", 0],
])("%s: %s", (status, code, line) => {
  const got = run(code);
  expect([got.status, got.diagnostics[0].range.line]).toEqual([status, FIRST_LINE + line]);
});
