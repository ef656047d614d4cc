import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { downloadNameOf, zipOf } from "../../src/app/share/download-project.ts";
import { projectToDownload, realCommands, withCommands } from "../../src/app/share/real-commands.ts";
import { gatherFiles, type Gathered } from "../../src/project/gather-files.ts";
import { guessBuild } from "../../src/project/guess-build.ts";
import { type Project, projectOf } from "../../src/project/project.ts";
import { zipEntries } from "../../src/project/zip.ts";
import { requestOf } from "../one-file.ts";

test.each([
  ["sum.cu", "sum.cu", "sum.cu"],
  ["src/sum.cuh", "sum.cuh", "sum.cuh"],
  ["my kernel; ls.cu", "my kernel; ls.cu", "'my kernel; ls.cu'"],
  ["--help.cu", "--help.cu", "./--help.cu"],
  ["Übung.cu", "Übung.cu", "Übung.cu"],
  // nvcc itself would run these.
  ["$(ls)`ls`.cu", "%24(ls)%60ls%60.cu", "'%24(ls)%60ls%60.cu'"],
])("%j is downloaded as %s", (path, name, operand) => {
  const project = projectOf("", path, ["-x", "cu"]);
  expect(downloadNameOf(project)).toBe(name);
  expect(realCommands({ project: projectToDownload(project) })[0]).toBe(
    `nvcc -arch=native -lineinfo -x cu -o app ${operand}`,
  );
});

test("the commands follow the chosen tool and the input", () => {
  expect(realCommands(requestOf({ source: "", fileName: "a.cu", tool: "racecheck", args: ["8"], stdin: "1" }))).toEqual(
    [
      "nvcc -arch=native -lineinfo -o app a.cu",
      "./app 8 < input.txt",
      "compute-sanitizer --tool racecheck ./app 8 < input.txt",
    ],
  );
  expect(realCommands(requestOf({ source: "", tool: "none" }))).toHaveLength(2);
});

test("a shell hands the program its arguments as they are", () => {
  const args = ["two words", "$HOME", "it's", "`echo x`", "*", "a;b", "back\\", "", "~", "#"];
  const command = realCommands(requestOf({ source: "", args }))[1].replace("./app", "printf '%s\\n'");
  expect(execFileSync("sh", ["-c", command], { encoding: "utf8" }).split("\n").slice(0, -1)).toEqual(args);
});

test("the commands stay in their comment, after the program, and are there once", () => {
  const request = requestOf({ source: "int main() {}", args: ["one\nint two;", "three\\"] });
  const file = withCommands(request) as string;
  expect(file.split("\n").filter((line) => line && !line.startsWith("//"))).toEqual(["int main() {}"]);
  expect(file).toMatch(/^int main\(\) \{\}\n/);
  expect(withCommands(requestOf({ source: file, args: request.args }))).toBe(file);
});

test("a file keeps its byte order mark and line ends, and bytes stay as they are", () => {
  const source = "\uFEFFint a;\r\nint main() {}\r\n";
  const file = withCommands({ project: projectOf(source) }) as string;
  expect(file.startsWith(source)).toBe(true);
  expect(file).not.toMatch(/[^\r]\n/);
  expect(withCommands({ project: projectOf(file) })).toBe(file);
  const latin1 = Uint8Array.of(47, 47, 228);
  expect(withCommands({ project: { ...projectOf(""), files: { "main.cu": latin1 } } })).toBe(latin1);
});

const FILES = {
  "main.cu": '\uFEFF#include "a.cuh"\r\nint main() {}\r\n',
  "inc/a.cuh": "",
  "it's mine.cu": "",
  "left out.cu": "",
  "app/größe.bin": Uint8Array.of(0, 255),
  "input.txt": "mine",
};
const BUILD = { units: ["main.cu", "it's mine.cu"], options: ["-Iinc", '-DNAME="a b"', "-arch=sm_80"] };

async function reopened(project: Project, stdin?: string) {
  return guessBuild(((await gatherFiles(zipEntries(zipOf({ project, stdin })), "a.zip")) as Gathered).files);
}

test.each<Partial<Project>>([
  {},
  { unitOptions: { "main.cu": ["-std=c++20"] } },
  { files: { ...FILES, Makefile: "app:\n\tnvcc -o app main.cu\n", "a.sh": "nvcc main.cu" } },
])("a zip opens as the project that it was made of, and again as the same (%#)", async (more) => {
  const project = { files: FILES, ...BUILD, ...more };
  const opened = await reopened(project, "typed");
  const files = { ...project.files, "input-2.txt": "typed", "warpscope-build.sh": expect.stringContaining("-o app-2") };
  expect(opened).toEqual({ ...project, files });
  const changed = { ...opened, options: ["-Iinc"] };
  expect(await reopened(changed)).toEqual({ ...changed, files });
});

test("a project that its own Makefile builds gets no script", async () => {
  const project = guessBuild({ ...FILES, Makefile: "run:\n\tnvcc -Iinc -o run main.cu\n" });
  expect(await reopened(project)).toEqual(project);
});
