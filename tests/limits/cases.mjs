// Programs that must end soon, and say why. The tests run them in the engine and in the page, those that are `endless`
// under a low step limit. The benchmark runs them on the command line under a time limit.

const HEADERS = "#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n";
const program = (declarations, main) => `${HEADERS}${declarations}\nint main() {\nputs("before");\n${main}\n}\n`;
const launched = (body, shape = "2, 64", declarations = "") =>
  program(
    `__device__ int flag, cells[128];\n${declarations}\n__global__ void k() { ${body} }`,
    `k<<<${shape}>>>(); cudaDeviceSynchronize();`,
  );
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

const scattered = (statement) =>
  launched(
    `for (unsigned x = threadIdx.x + 64 * blockIdx.x;;) { x = x * 1664525 + 1013904223; ${statement} }`,
    "2, 64",
    "__device__ int big[1 << 20];",
  );
const overLongText = (call) => program("char text[1 << 16];", `memset(text, 'a', sizeof text - 1); for (;;) ${call};`);

/** Under the default time limit it may meet another limit first. */
const hoarding = (source) => ({ ...endless(source), says: /(step|time|own) limit|limit in Warpscope/ });
const endless = (source) => ({ source, status: "limit", says: /(step|time) limit/, endless: true, stdout: "before\n" });
const stopped = (says, source) => ({ source, status: "limit", says, stdout: "before\n" });
const refused = (says, source) => ({ source, status: "limit", says, stdout: "" });
const prints = (stdout, source) => ({ source, status: "exited", stdout: `before\n${stdout}` });

const COMMON = {
  "endless host loop": endless(program("", "for (;;) {}")),
  "endless device loop": endless(launched("for (;;) {}")),
  "grid of 2^31 - 1 blocks": endless(launched("", "2147483647, 1024")),
  "grid of 2^31 blocks": {
    source: launched("", "1u << 31, 32"),
    status: "exited",
    says: /2,?147,?483,?647/,
    stdout: "before\n",
  },
  "spin lock never released": {
    source: launched("while (atomicCAS(&flag, 0, 1) != 0) {}"),
    status: "deadlock",
    says: /no other thread will ever change/,
    stdout: "before\n",
  },
  "endless host recursion": stopped(
    /call depth limit/,
    program("int f(int n) { return f(n + 1) + 1; }", "return f(0);"),
  ),
  "endless device recursion": stopped(
    /call depth limit/,
    launched("f();", "2, 64", "__device__ int f() { return f() + 1; }"),
  ),
  "printf flood": stopped(/output limit/, program("", 'for (int i = 0;; i++) printf("line %d\\n", i);')),
  "terabyte cudaMalloc": {
    ...prints("2", program("", 'void *p; printf("%d", cudaMalloc(&p, 1L << 40));')),
    says: /out of memory/,
  },
  "cudaMalloc past our memory": stopped(
    /20,000,000,000 bytes.*own memory limit/,
    program("", "void *p; cudaMalloc(&p, 20e9);"),
  ),
  "cudaMalloc of 2 GiB": stopped(/limit for one allocation/, program("", "void *p; cudaMalloc(&p, 1L << 31);")),
  "global array of 2 GiB": refused(/limit for one allocation/, program("char a[1L << 31];", "a[0] = 1;")),
  "terabyte global array": refused(/memory limit/, program("char a[1L << 40];", "a[0] = 1;")),
  "macro bomb": refused(
    /million tokens/,
    `#define M0 x\n${lines(60, (n) => `#define M${n + 1} M${n} M${n}`)}\nint M60;`,
  ),
  "endless template recursion": refused(
    /templates deep/,
    program("template <int N> struct S { static const int v = S<N + 1>::v; };", "return S<0>::v;"),
  ),
  "file that includes itself": refused(/256/, "#include __FILE__\nint main() {}\n"),
  "10,000 nested brackets": refused(/256/, program("", `return ${"(".repeat(10_000)}0${")".repeat(10_000)};`)),
  "10 MB source": refused(/2 MB/, "int x;\n".repeat(1_500_000)),
  "binary file": {
    source: "\x7fELF\x02\x01\x01\0\0\0\ufffd".repeat(1000),
    status: "compile-error",
    says: /binary|not text/,
    stdout: "",
  },
};

const RARE = {
  "endless loop of divergent threads": endless(
    launched("for (unsigned x = threadIdx.x;; x = x * 5 + 1) if (x & 4) x ^= 8; else if (x & 64) x += 2;"),
  ),
  "endless loop of barriers": endless(launched("for (;;) __syncthreads();", "1, 32")),
  "endless loop of divergent barriers": endless(
    launched("for (;;) if (threadIdx.x < 32) __syncthreads(); else __syncthreads();"),
  ),
  "endless loop of shuffles": endless(
    launched("for (int x = 0;;) { x += __shfl_down_sync(~0u, x, 1); __syncwarp(); }"),
  ),
  "endless race": endless(launched("for (;;) cells[0]++;")),
  "endless loop of atomics and fences": endless(launched("for (;;) { __threadfence(); atomicAdd(&flag, 1); }")),
  "endless loop of unwritten reads": endless(launched("__shared__ int s[64]; for (int x;;) x += s[threadIdx.x];")),
  "endless loop of launches": hoarding(program("__global__ void k() {}", "for (;;) k<<<1, 1>>>();")),
  "endless loop of copies": endless(
    program("", "int *d, h; cudaMalloc(&d, 4); for (;;) cudaMemcpy(d, &h, 4, cudaMemcpyHostToDevice);"),
  ),
  "endless loop of new events": hoarding(
    program("", "for (cudaEvent_t e;;) { cudaEventCreate(&e); cudaEventRecord(e); }"),
  ),
  "endless loop of new streams": hoarding(program("", "for (cudaStream_t s;;) cudaStreamCreate(&s);")),
  "endless loop of failing calls": endless(program("", "for (;;) cudaFree((void *)8);")),
  "endless loop of leaks": hoarding(program("", "for (;;) malloc(1);")),
  "endless loop of device leaks": hoarding(program("", "for (void *p;;) cudaMalloc(&p, 1);")),
  "endless overrun on the host": endless(program("int a[4];", "for (unsigned i = 0;; i++) a[i % 64] = 1;")),
  "endless reading of empty input": endless(program("", 'for (int n = 0; n != 7;) scanf("%d", &n);')),
  "endless loop of 64-bit divisions": endless(launched("for (long x = 1L << 62, y = 0;; x++) y += x % 1000003;")),
  "endless loop of exceptions": endless(program("", "for (;;) try { throw 1; } catch (int) {}")),
  "endless loop of increments": endless(launched("for (;;) cells[blockIdx.x * 64 + threadIdx.x]++;")),
  "endless loop of device calls": endless(
    launched("for (float3 v = {};;) v = f(v);", "2, 64", "__device__ float3 f(float3 v) { return {v.y, v.z, v.x}; }"),
  ),
  "endless loop of powers": endless(launched("for (float x = threadIdx.x;;) x = powf(x + 1.5f, 0.7f);")),
  "endless loop of large remainders": endless(launched("for (double y = 0;;) y += fmod(1e300, 3.7 + threadIdx.x);")),
  "endless loop of large sines": endless(launched("for (double x = 1e12, y = 0;; x++) y += sin(x);")),
  "endless loop of factorials": endless(launched("for (double y = 0;;) y += tgamma(100.0 + threadIdx.x);")),
  "endless loop of quantiles": endless(launched("for (double y = 0;;) y += normcdfinv((threadIdx.x + 0.5) / 64);")),
  "endless loop of directed roots": endless(launched("for (float x = 2;;) x = __fsqrt_ru(x) + 1;")),
  "endless loop of scattered atomics": endless(scattered("atomicAdd(&big[x >> 12], 1);")),
  "endless loop of scattered races": endless(scattered("big[x >> 12]++;")),
  "endless loop of searches in text": endless(overLongText('strstr(text, "b")')),
  "endless loop of spans of text": endless(overLongText('strspn(text, "zyxwvutsrqponmlkjihgfedcba")')),
  "endless loop of caseless comparisons": endless(overLongText("strncasecmp(text, text, sizeof text)")),
  "endless loop of bad shuffles": endless(launched("for (int x = 0;;) x += __shfl_sync(0xffff, x, 20);")),
  "endless loop of large allocations": endless(program("", "for (;;) free(malloc(1 << 20));")),
  "endless loop of large copies of unwritten memory": endless(
    program(
      "",
      "char *d; cudaMalloc(&d, 1 << 17); for (;;) cudaMemcpy(d, d + 65536, 65536, cudaMemcpyDeviceToDevice);",
    ),
  ),
  "endless loop of numbers to text and back": endless(
    program("", 'for (char text[32];;) { sprintf(text, "%f", 3.14); atof(text); }'),
  ),
  "recursion that takes for ever": endless(
    launched("f(40);", "1, 1", "__device__ void f(int n) { cells[0] = n; if (n) { f(n - 1); f(n - 1); } }"),
  ),
  "grid of 2^31 - 1 blocks of one thread": endless(launched("", "2147483647, 1")),
  "device printf flood": {
    ...endless(launched('for (;;) printf("thread %d\\n", threadIdx.x);')),
    says: /(step|time|output) limit/,
  },
  "endless writing of a file": stopped(
    /limit/,
    program("char b[65536];", 'FILE *f = fopen("out", "w"); for (;;) fwrite(b, 1, sizeof b, f);'),
  ),
  ...Object.fromEntries(
    [
      "malloc(size)",
      "calloc(size / 8, 8)",
      "realloc(malloc(1), size)",
      "new char[size]",
      "new (std::nothrow) char[size]",
      "std::vector<char> v(size)",
      "cudaMallocHost(&p, size)",
      "cudaMallocManaged(&p, size)",
      "cudaMallocAsync(&p, size, 0)",
    ].map((statement) => [
      `${statement} past our memory`,
      stopped(
        /asks for 20,000,000,000 bytes/,
        program("#include <new>\n#include <vector>\nsize_t size = 20e9; void *p;", `${statement};`),
      ),
    ]),
  ),
  "cudaMalloc of a byte more than is free": {
    ...prints("2", program("", 'size_t n; void *p; cudaMemGetInfo(&n, 0); printf("%d", cudaMalloc(&p, n + 1));')),
    says: /GPU has [\d,]+ MiB free/,
  },
  "terabyte of pinned memory": prints("2", program("", 'void *p; printf("%d", cudaMallocHost(&p, 1L << 40));')),
  "terabyte new": prints(
    "refused",
    program("#include <new>", 'try { new char[1L << 40]; } catch (std::bad_alloc &) { puts("refused"); }'),
  ),
  "terabyte malloc": prints("1", program("", 'printf("%d", malloc(1L << 40) == NULL);')),
  "terabyte initialised array": refused(/memory limit/, program("char a[1L << 40] = {1};", "a[0] = 1;")),
  "terabyte device array": refused(/memory limit/, launched("a[0] = 1;", "1, 1", "__device__ char a[1L << 40];")),
  "terabyte local array": stopped(/memory limit/, program("void f() { char a[1L << 40] = {}; a[0] = 1; }", "f();")),
  "endless function template recursion": refused(
    /256/,
    program("template <class T> int f(T x) { return f(&x); }", "return f(0);"),
  ),
  "templates that double": refused(
    /instances/,
    program(
      "template <int N, long K> struct S { static const int v = S<N - 1, 2 * K>::v + S<N - 1, 2 * K + 1>::v; };\ntemplate <long K> struct S<0, K> { static const int v = 1; };",
      "return S<50, 0>::v;",
    ),
  ),
  "types that double": refused(
    /256/,
    program(
      "template <class A, class B> struct P {};\ntemplate <class T> int f(T) { return f(P<T, T>()); }",
      "return f(0);",
    ),
  ),
  "endless constant": {
    source: program("constexpr int f() { for (;;) {} return 1; }\nstatic_assert(f());", ""),
    status: "compile-error",
    says: /must be known while compiling/,
    stdout: "",
  },
  "10,000 nested braces": refused(/256/, program("", "{".repeat(10_000) + "}".repeat(10_000))),
  "sum of 100,000 terms": refused(/too deeply/, program("int x;", `return x${" + x".repeat(100_000)};`)),
  "function of 10,000 variables and branches": prints(
    "",
    program(
      "",
      `for (int i = 0; i < 400; i++) {\n${lines(10_000, (n) => `int v${n} = i; if (v${n} < 0) puts("no");`)}\n}`,
    ),
  ),
  "kernel of 5,000 branches and barriers": prints(
    "",
    launched(
      `for (int i = 0; i < 310; i++) {\n${lines(5000, (n) => `int v${n} = i; if (v${n} < 0) __syncthreads();`)}\n}`,
      "1, 1",
    ),
  ),
};

export const CASES = { ...COMMON, ...RARE };
export const isCommon = (name) => name in COMMON;

/** What is wrong with a `--json` report of a case, if anything is. */
export function complaintAbout({ status, stdout, diagnostics, findings }, expected) {
  const said = [...diagnostics, ...findings].map(({ message }) => message).join("\n");
  if (status !== expected.status || expected.says?.test(said) === false) return `${status}: ${said}`;
  if (!stdout.startsWith(expected.stdout)) return `printed ${stdout.slice(0, 80)}`;
}
