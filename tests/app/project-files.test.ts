import { expect, test } from "vitest";
import { addFiles } from "../../src/app/files/add-files.ts";
import { deleteFile, noticeOf, renameFile } from "../../src/app/files/file-actions.ts";
import { nameProblem, typedPath, withRenamedFile } from "../../src/app/files/file-changes.ts";
import { typedBuildOf, withTypedBuild } from "../../src/app/files/typed-build.ts";
import { createWorkbench } from "../../src/app/workbench/workbench.ts";
import { type Project, projectOf } from "../../src/project/project.ts";

const PROJECT: Project = {
  files: { "main.cu": "int main() {}", "src/b.cu": "int b;", "a.cuh": "" },
  units: ["main.cu", "src/b.cu"],
  options: ["-DA=1"],
  unitOptions: { "src/b.cu": ["-DB"] },
};

function watched() {
  const workbench = createWorkbench({ project: PROJECT });
  const kept: Project[] = [];
  const project = () => workbench.store.getState().project;
  workbench.keepVersion = () => kept.push(project());
  const add = (files: Project["files"], folder = "") => addFiles(workbench, { files, folder, name: "", notes: [] });
  return { workbench, kept, project, add, notice: () => noticeOf(workbench).getState().notice };
}

test.each([
  [" ", "noName"],
  ["inc/", "noName"],
  ["../a.cu", "badName"],
  ["/a.cu", "badName"],
  ["__proto__", "badName"],
  ["A.cuh", "nameTaken"],
  ["src", "nameTaken"],
  ["main.cu/x.h", "nameTaken"],
  [".\\src\\größe 2.cu ", undefined],
  ["constructor", undefined],
])("a new file named %j: %s", (name, key) => {
  expect(nameProblem(PROJECT, typedPath(name))?.key).toBe(key && `files:${key}`);
});

test("a renamed file keeps its place in the build, unless its kind changes", () => {
  expect(withRenamedFile(PROJECT, "src/b.cu", "c.cpp")).toMatchObject({
    units: ["main.cu", "c.cpp"],
    unitOptions: { "c.cpp": ["-DB"] },
  });
  expect(withRenamedFile(PROJECT, "src/b.cu", "b.cuh").units).toEqual(["main.cu"]);
  expect(withRenamedFile(PROJECT, "a.cuh", "a.cu").units).toEqual([...PROJECT.units, "a.cu"]);
  expect(withRenamedFile(projectOf("x"), "main.cu", "k.cuh")).toEqual(projectOf("x", "k.cuh", ["-x", "cu"]));
});

test("a deleted file is kept first, and Undo brings it back without undoing later changes", () => {
  const { workbench, kept, project, notice } = watched();
  deleteFile(workbench, "src/b.cu");
  deleteFile(workbench, "src/b.cu");
  expect(kept).toEqual([PROJECT]);
  expect(project().units).toEqual(["main.cu"]);
  renameFile(workbench, "a.cuh", "z.cuh");
  notice()!.undo!();
  expect(project()).toEqual(withRenamedFile(PROJECT, "a.cuh", "z.cuh"));
});

test("a file from disk replaces its namesake only after that is kept", () => {
  const { kept, project, add, notice } = watched();
  add({ "b.cu": "int newer;" });
  expect(project().files).toEqual({ ...PROJECT.files, "src/b.cu": "int newer;" });
  expect(kept).toEqual([PROJECT]);
  notice()!.undo!();
  expect(project()).toEqual(PROJECT);
  expect(kept[1].files["src/b.cu"]).toBe("int newer;");
});

test("added sources join the build with their headers' folder, but another program does not", () => {
  const { project, add, notice } = watched();
  add({ "c.cu": '#include "c.h"', "inc/c.h": "", "other.cu": "int main() {}" });
  expect(project()).toMatchObject({ units: [...PROJECT.units, "c.cu"], options: ["-DA=1", "-Iinc"] });
  const before = project();
  add({ x: "" }, "a.cuh/");
  expect([project(), notice()?.isProblem]).toEqual([before, true]);
});

test("the build's form takes options or a whole command, and names what is wrong", () => {
  const typed = (options: string) => withTypedBuild(PROJECT, { ...typedBuildOf(PROJECT), options });
  expect(withTypedBuild(PROJECT, typedBuildOf(PROJECT))).toEqual(PROJECT);
  expect(typed("$ nvcc -o app ./main.cu '-DS=a b' -I inc")).toEqual({
    files: PROJECT.files,
    units: ["main.cu"],
    options: ["-DS=a b", "-I", "inc"],
  });
  expect(typed("-rcd=true")).toMatchObject({ problem: { key: expect.stringMatching(/^build:/) } });
  expect(typed("nvcc gone.cu")).toMatchObject({ problem: { key: "files:noSuchFile" } });
});
