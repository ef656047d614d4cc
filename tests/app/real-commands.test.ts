import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { cudaFileName, realCommands, withCommands } from "../../src/app/share/real-commands.ts";
import { requestOf } from "../one-file.ts";

test.each([
  ["sum.cu", "sum.cu"],
  ["sum.cpp", "sum.cu"],
  ["my kernel; ls.cu", "my_kernel_ls.cu"],
  ["--help", "help.cu"],
  ["../Übung.cu", "Übung.cu"],
  ["", "main.cu"],
])("%j is downloaded as %s", (name, expected) => expect(cudaFileName(name)).toBe(expected));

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
  const file = withCommands(request);
  expect(file.split("\n").filter((line) => line && !line.startsWith("//"))).toEqual(["int main() {}"]);
  expect(file).toMatch(/^int main\(\) \{\}\n/);
  expect(withCommands(requestOf({ source: file, args: request.args }))).toBe(file);
});
