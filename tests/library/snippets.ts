// The short host programs in snippets/TOPIC.cpp, and what each prints under g++ in snippets/TOPIC.json.
// A line `//// NAME` starts a program. One with no `main` is the body of one, and one with no #include gets the whole
// library and `using namespace std`. Topics whose name starts with "twenty" are C++20, and the others C++17.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "snippets");

function programOf(code: string): string {
  const head = code.includes("#include") ? "" : "#include <bits/stdc++.h>\nusing namespace std;\n";
  return head + (code.includes("int main(") ? code : `int main() {\n${code}}\n`);
}

export function readTopics() {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".cpp"));
  return names.toSorted().map((file) => {
    const topic = file.slice(0, -".cpp".length);
    const recordingPath = join(FOLDER, `${topic}.json`);
    const recording = existsSync(recordingPath) ? JSON.parse(readFileSync(recordingPath, "utf8")) : {};
    const parts = readFileSync(join(FOLDER, file), "utf8").split(/^\/\/\/\/ (.+)\n/m);
    const programs = Array.from({ length: (parts.length - 1) / 2 }, (_, index) => {
      const [name, code] = parts.slice(2 * index + 1);
      return { name, source: programOf(code), recorded: recording[name] };
    });
    return { topic, option: topic.startsWith("twenty") ? "-std=c++20" : "-std=c++17", recordingPath, programs };
  });
}
