import { expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";

// Each is valid CUDA on its second line, and docs/support.md lists it as lacked.
test.each([
  ["texture references", "texture<float, 2> image;"],
  ["mipmaps", "__global__ void k(cudaTextureObject_t t, float *out) { *out = tex2DLod<float>(t, 0, 0, 1); }"],
  ["CUDA graphs", "void f() { cudaGraphConditionalHandle condition; }"],
  ["driver API", "void f() { cuInit(0); }"],
  ["wgmma.fence", '__global__ void k() { asm volatile("wgmma.fence.sync.aligned;"); }'],
  ["dynamic parallelism", "__global__ void k(cudaEvent_t event) { cudaEventRecord(event); }"],
  ["cluster", "void f(int *size) { cudaOccupancyMaxActiveClusters(size, 0, 0); }"],
  ["virtual inheritance", "struct A {}; struct B : virtual A {} b;"],
  ["computed label", "void f(void *to) { goto *to; }"],
  ["long double", "__global__ void g(long double) {} void f() { g<<<1, 1>>>(1); }"],
  ["128-bit", "__int128 wide;"],
])("%s: %s", (feature, code) => {
  const kernelUse = code.includes("void k()") ? "k<<<1, 1>>>();" : "";
  const { status, diagnostics } = runToEnd({ source: `#include <cuda.h>\n${code}\nint main() { ${kernelUse} }` });
  expect(status).toBe("unsupported");
  expect(diagnostics.map(({ range }) => range.line)).toEqual([2]);
  expect(JSON.stringify(diagnostics[0].message).toLowerCase()).toContain(feature.toLowerCase());
});

test.each([
  ["the C++ library's classes", "std::vector<int> values(3);"],
  ["the C++ library's classes", "std::string text(50, 'x');"],
  ["std::nothrow", "delete new (std::nothrow) int;"],
])("a replaced operator new with %s: %s", (feature, code) => {
  const replacement = "void *operator new(size_t size) { return malloc(size); }";
  const source = `#include <string>\n#include <vector>\n${replacement}\nint main() { ${code} }`;
  const { status, diagnostics } = runToEnd({ source });
  expect(status).toBe("unsupported");
  expect(diagnostics.map(({ range }) => range.line)).toEqual([4]);
  expect(JSON.stringify(diagnostics[0].message)).toContain(feature);
});

function outcome(header: string, code: string, options: string[] = []) {
  const source = `#include <${header}>\nusing namespace std;\nint main() { ${code} }`;
  const { status, diagnostics } = runToEnd({ source, options });
  return { status, line: diagnostics[0]?.range.line, text: JSON.stringify(diagnostics[0]?.message) };
}

test.each([
  ["Thrust", "thrust/mr/pool.h", "thrust::mr::pool_options options;"],
  ["CUB", "cub/block/block_shuffle.cuh", "typedef cub::BlockShuffle<int, 128> Shuffle;"],
  ["cuBLAS", "cublas_v2.h", "cublasSgbmv(0);"],
  ["cuRAND", "curand_kernel.h", "curandStateSobol32 *states;"],
  ["WMMA", "mma.h", "using namespace nvcuda::wmma::experimental;"],
  ["OpenMP", "omp.h", "omp_set_schedule(omp_sched_static, 4);"],
  ["OpenGL", "GL/glut.h", "glutMainLoop();"],
  ["host threads", "pthread.h", "pthread_t worker = 0; pthread_cancel(worker);"],
  ["C++ library", "regex", 'regex digits("[0-9]+");'],
])("%s is refused where it is used, and not for its header", (feature, header, code) => {
  expect(outcome(header, "").status).toBe("exited");
  expect(outcome(header, code)).toEqual({ status: "unsupported", line: 3, text: expect.stringContaining(feature) });
});

test("a function that is refused may be called by code that main never reaches", () => {
  const source = "#include <pthread.h>\nvoid end(pthread_t t) { pthread_cancel(t); }\nint main() {}";
  expect(runToEnd({ source }).status).toBe("exited");
});

test.each([
  ["sys/wait.h", "waitpid(1, 0, 0);"],
  ["cuda/annotated_ptr", "cuda::access_property property;"],
])("an error that %s might have prevented is a note to that header's refusal", (header, code) => {
  const { status, diagnostics } = runToEnd({ source: `#include <${header}>\nint main() { ${code} }` });
  expect(status).toBe("unsupported");
  expect(diagnostics).toMatchObject([{ range: { line: 1 }, notes: [{ range: { line: 2 } }] }]);
});

test("a lacked header that changes what other code means is refused at once", () => {
  expect(outcome("tgmath.h", "")).toMatchObject({ status: "unsupported", line: 1 });
});

test.each([
  "valarray<double> values(3);",
  "struct Quiet : streambuf { Quiet() {} } buffer;",
  "map<weak_ptr<int>, int, owner_less<>> counts;",
  "function<void()> f; f.target<void (*)()>();",
  'string copy("text"s, allocator<char>());',
  "constexpr string_view name = \"abc\"; static_assert(name.find('b') == 1);",
  "mutex guard; unique_lock<mutex> held(guard); held.try_lock_until(chrono::steady_clock::now());",
  'filesystem::path("a/../b").lexically_normal();',
  "cout.rdbuf()->pubsync();",
  "list<int, pmr::polymorphic_allocator<int>> values;",
  "basic_string<int> numbers;",
  "ranlux24 engine;",
  'printf("%m");',
  "vector<int> v; auto [from, to] = ranges::unique(v);",
  "auto both = views::reverse | views::take(1);",
])("valid code that the C++ library lacks: %s", (code) => {
  const options = /ranges|views/.test(code) ? ["-std=c++20"] : [];
  expect(outcome("bits/stdc++.h", code, options)).toMatchObject({ status: "unsupported", line: 3 });
});

test.each([
  ["vector<int> v; v.length();", "noMember"],
  ['vector<int> v; v.push_back("one");', "noOverload"],
  ["return beta;", "undeclared"],
  ["std::span<int> all;", "needsCpp20"],
  ["vector<int> v; std::ranges::sort(v);", "needsCpp20"],
  ["set<int>().contains(1);", "-std=c++20"],
])("a mistake with the C++ library stays an error: %s", (code, text) => {
  expect(outcome("bits/stdc++.h", code)).toEqual({
    status: "compile-error",
    line: 3,
    text: expect.stringContaining(text),
  });
});

test.each(["cout << text;", 'printf("%s", text.c_str());'])(
  "a text too long for JavaScript meets a limit: %s",
  (code) => {
    const { status, text } = outcome("iostream", `string text(270'000'000, 'x'); ${code}`);
    expect({ status, text }).toEqual({ status: "limit", text: expect.stringContaining("textLimit") });
  },
);
