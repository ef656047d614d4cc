import { describe, expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { describeMissingFile } from "../../src/engine/missing-files.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { finishRun, runToEnd, startRun } from "../../src/engine/run.ts";

const render = createRenderer(engineCatalogues);
const INCLUDES = ["cstdio", "dirent.h", "fcntl.h", "fstream", "sys/stat.h", "unistd.h"];

function requestOf(body, files = {}, head = "") {
  const source = `${INCLUDES.map((name) => `#include <${name}>\n`).join("")}${head}\nint main() {\n${body}\n}`;
  return { project: { files: { "main.cu": source, ...files }, units: ["main.cu"], options: [] } };
}

function run(body, files, options?) {
  const result = runToEnd(requestOf(body, files), options);
  expect(result).toMatchObject({ status: "exited", diagnostics: [], findings: [] });
  return result;
}

const textsOf = ({ files }) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]));

describe("a project's file", () => {
  test.each([
    'fscanf(fopen("data/größe 1.txt", "r"), "%d", &n);',
    'fscanf(fopen("./data/../data//größe 1.txt", "r+"), "%d", &n);',
    'fscanf(fopen("data\\\\größe 1.txt", "a+"), "%d", &n);',
    'freopen("data/größe 1.txt", "r", stdin); scanf("%d", &n);',
    'std::ifstream("data/größe 1.txt") >> n;',
    'char text[3] = ""; read(open("data/größe 1.txt", O_RDONLY), text, 2); n = atoi(text);',
  ])("is read, and stays unwritten, by %s", (statement) => {
    const result = run(`int n = 0; ${statement} printf("%d", n);`, { "data/größe 1.txt": "42\r\n" });
    expect([result.stdout, result.files, result.missingFiles]).toEqual(["42", {}, []]);
  });

  test("gives its bytes and its size", () => {
    const body = `FILE *f = fopen("v.bin", "rb"); float x; fseek(f, -4, SEEK_END); fread(&x, 4, 1, f);
      struct stat s; stat("v.bin", &s); std::ifstream in("v.bin", std::ios::binary | std::ios::ate);
      printf("%g %ld %ld", x, s.st_size, (long)in.tellg());`;
    expect(run(body, { "v.bin": new Uint8Array(Float32Array.of(0, -1.5).buffer) }).stdout).toBe("-1.5 8 8");
  });

  test.each([
    ['fputs("X", fopen("a", "r+"));', { a: "Xbc" }],
    ['fputs("X", fopen("./a", "a"));', { a: "abcX" }],
    ['fputs("X", fopen("a", "w"));', { a: "X" }],
    ['fopen("a", "w");', { a: "" }],
    ['std::fstream("a") << "X";', { a: "Xbc" }],
    ['ftruncate(open("a", O_RDWR), 1);', { a: "a" }],
    ['FILE *f = fopen("a", "r"); fgetc(f); ungetc(88, f);', {}],
    ['rename("a", "b"); if (fopen("a", "r")) abort();', { b: "abc" }],
    ['remove("a"); if (fopen("a", "r") || access("a", F_OK) == 0) abort();', {}],
    ['fputs("X", fopen("results/new/a", "w"));', { "results/new/a": "X" }],
    ['if (fopen("/etc/a", "w") || fopen("a", "wx")) abort();', {}],
  ])("is changed only in memory by %s", (body, written) => {
    const bytes = Uint8Array.of(97, 98, 99);
    const result = run(body, { a: bytes });
    expect([textsOf(result), result.missingFiles]).toEqual([written, []]);
    expect([...bytes]).toEqual([97, 98, 99]);
  });

  test("is listed in its folder, with what the program has changed", () => {
    const body = `remove("in/a"); fopen("in/z", "w"); DIR *d = opendir("in/");
      while (dirent *e = readdir(d)) printf("%s%s ", e->d_name, e->d_type == DT_DIR ? "/" : "");`;
    expect(run(body, { "in/a": "", "in/b": "", "in/sub/c": "" }).stdout).toBe("./ ../ b sub/ z ");
  });
});

test.each([
  ["sys/stat.h", 'struct stat s; stat("a", &s); return s.st_size;'],
  ["fcntl.h", 'return open("a", O_RDONLY);'],
  ["unistd.h", 'return 3 + access("a", F_OK);'],
  ["dirent.h", 'DIR *d = opendir("."); readdir(d); readdir(d); return readdir(d)->d_name[0] - 94;'],
])("<%s> is enough for a C unit", (header, body) => {
  const files = { "main.c": `#include <${header}>\nint main(void) { ${body} }`, a: "abc" };
  expect(runToEnd({ project: { files, units: ["main.c"], options: [] } })).toMatchObject({ exitCode: 3, findings: [] });
});

test("a replay reads what the first run read, whatever has become of the disk", () => {
  let version = 48;
  const disk = { readSource: () => undefined, readData: () => Uint8Array.of(++version) };
  const body = `FILE *f = fopen("n", "r+"); putchar(fgetc(f)); rewind(f); fputc('X', f); putchar(fgetc(fopen("./n", "r")));`;
  const first = startRun(requestOf(body), { disk });
  expect(finishRun(first).stdout).toBe("1X");
  expect(finishRun(first.replay([])).stdout).toBe("1X");
});

describe("a file that is not there", () => {
  const FILES = { "data/input.txt": "", "frame1.pgm": "", "Lena.png": "" };

  test.each([
    ['fopen("input.txt", "r");', /`input.txt`.* Did you mean `data\/input.txt`\?$/],
    ['std::ifstream in("data/imput.txt");', /`data\/imput.txt`.* Did you mean `data\/input.txt`\?$/],
    ['open("./lena.PNG", O_RDONLY);', /`lena.PNG`.* Did you mean `Lena.png`\?$/],
    ['fopen("frame1.pgm", "r"); fopen("frame2.pgm", "r"); fopen("frame2.pgm", "r");', /`frame2.pgm`.* no such file.$/],
    ['fopen("/home/ada/weights.bin", "rb");', /can read no others.$/],
  ])("is explained once after %s", (body, line) => {
    expect(run(body, FILES).missingFiles.map((file) => render(describeMissingFile(file)))).toEqual([
      expect.stringMatching(line),
    ]);
  });

  test.each([
    'fopen("cache", "r"); fopen("cache", "w");',
    'fopen("input.txt", "r"); fopen("data/input.txt", "r");',
    'access("other", F_OK);',
  ])("is not worth a word after %s", (body) => expect(run(body, FILES).missingFiles).toEqual([]));
});

describe("the environment", () => {
  const KERNEL = '__global__ void k(int *p) { if (p) *p = 1; else printf("kernel "); }';
  const report = (body, environment) => jsonReport(runToEnd({ ...requestOf(body, {}, KERNEL), environment }), render);

  test("is the run's alone", () => {
    const body = 'printf("%s %d %d", getenv("SIZE"), !getenv("PATH"), !getenv("constructor"));';
    expect(report(body, { SIZE: "groß" }).stdout).toBe("groß 1 1");
  });

  test.each([
    [{}, "", "host 0 kernel "],
    [{ CUDA_LAUNCH_BLOCKING: "0" }, "", "host 0 kernel "],
    [{ CUDA_LAUNCH_BLOCKING: "1" }, "", "kernel host 700 "],
    [{}, 'setenv("CUDA_LAUNCH_BLOCKING", "1", 1);', "kernel host 700 "],
    [{}, 'cudaFree(0); setenv("CUDA_LAUNCH_BLOCKING", "1", 1);', "host 0 kernel "],
  ])("%o and `%s` decide whether a launch waits for its kernel", (environment, before, stdout) => {
    const body = `${before} int onHost; k<<<1, 1>>>(nullptr); k<<<1, 1>>>(&onHost);
      printf("host %d ", cudaGetLastError()); cudaDeviceSynchronize();`;
    expect(report(body, environment).stdout).toBe(stdout);
  });

  const COUNT = `int n = 7, *p; int status = cudaGetDeviceCount(&n); printf("%d %d ", status, n);
    if (cudaMalloc(&p, 4) == cudaSuccess) cudaFree(p); k<<<1, 1>>>(nullptr); printf("%d", cudaDeviceSynchronize());`;

  test.each(["0", "0,1"])("CUDA_VISIBLE_DEVICES=%s shows the GPU", (value) => {
    expect(report(COUNT, { CUDA_VISIBLE_DEVICES: value })).toMatchObject({ stdout: "0 1 kernel 0", findings: [] });
  });

  test.each(["", "-1", "1", "1,0"])("CUDA_VISIBLE_DEVICES=%s hides it, which is said once", (value) => {
    const { stdout, findings } = report(COUNT, { CUDA_VISIBLE_DEVICES: value });
    expect(stdout).toBe("100 0 100");
    expect(findings.map((finding) => JSON.stringify(finding))).toEqual([expect.stringContaining("hides the only GPU")]);
  });
});
