// Records what the programs in tests/library/snippets print when g++ builds them.
// With no argument it records those that have no recording; otherwise those whose name contains the argument.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runnerImport } from "vite";

const { module } = await runnerImport(join(import.meta.dirname, "../tests/library/snippets.ts"), { configFile: false });
const [wanted] = process.argv.slice(2);
const cwd = mkdtempSync(join(tmpdir(), "snippets-"));

function gxx(file, source, args) {
  writeFileSync(join(cwd, file), source);
  execFileSync("g++", ["-w", "-Wfatal-errors", "-fno-diagnostics-show-caret", "-I.", ...args, file], { cwd });
}

// Reading the whole library takes longer than all else, so it is compiled once for each standard.
const precompiled = new Set();
function precompile(option) {
  if (precompiled.has(option)) return;
  precompiled.add(option);
  gxx("all.hpp", "#include <bits/stdc++.h>\n", [option, "-o", `bits/stdc++.h.gch/${option}`]);
}

function outputOf({ name, source }, option) {
  precompile(option);
  try {
    gxx("program.cpp", source, [option, "-o", "program"]);
    return execFileSync("./program", { cwd, input: "", encoding: "utf8" });
  } catch {
    console.error(`"${name}" does not build, or fails.`);
    process.exitCode = 1;
    return undefined;
  }
}

mkdirSync(join(cwd, "bits/stdc++.h.gch"), { recursive: true });
for (const { option, recordingPath, programs } of module.readTopics()) {
  const isDue = ({ name, recorded }) => (wanted === undefined ? recorded === undefined : name.includes(wanted));
  const outputs = programs.map((each) => [each.name, isDue(each) ? outputOf(each, option) : each.recorded]);
  writeFileSync(recordingPath, `${JSON.stringify(Object.fromEntries(outputs), null, 2)}\n`);
}
rmSync(cwd, { recursive: true });
