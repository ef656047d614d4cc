// Asks g++ which names libstdc++ declares in `std` and in its most used classes, for tests/library/names.test.ts.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each class, and the files of libstdc++ that its members are written in. */
const CLASSES = {
  "vector<int>": "stl_vector",
  "vector<bool>": "stl_bvector",
  "array<int, 2>": "array",
  "deque<int>": "stl_deque",
  "list<int>": "stl_list",
  "forward_list<int>": "forward_list",
  "map<int, int>": "stl_map",
  "multimap<int, int>": "stl_multimap",
  "set<int>": "stl_set",
  "unordered_map<int, int>": "unordered_map",
  "unordered_multiset<int>": "unordered_set",
  "stack<int>": "stl_stack",
  "queue<int>": "stl_queue",
  "priority_queue<int>": "stl_queue",
  "bitset<8>": "bitset",
  "span<int>": "span",
  string: "basic_string",
  string_view: "string_view",
  "char_traits<char>": "char_traits",
  ostream: "ostream|basic_ios|ios_base",
  stringstream: "sstream|istream|ostream|basic_ios|ios_base",
  fstream: "fstream|istream|ostream|basic_ios|ios_base",
  streambuf: "streambuf",
  "unique_ptr<int>": "unique_ptr",
  "shared_ptr<int>": "shared_ptr|shared_ptr_base",
  "weak_ptr<int>": "shared_ptr|shared_ptr_base",
  "allocator<int>": "allocator|new_allocator",
  "allocator_traits<std::allocator<int>>": "alloc_traits",
  "function<void()>": "std_function",
  "reference_wrapper<int>": "refwrap",
  "optional<int>": "optional",
  "variant<int>": "variant",
  any: "any",
  "complex<float>": "complex",
  "numeric_limits<float>": "limits",
  "chrono::seconds": "chrono",
  "chrono::system_clock": "chrono",
  "chrono::system_clock::time_point": "chrono",
  mt19937: "random",
  minstd_rand: "random",
  seed_seq: "random",
  random_device: "random",
  "normal_distribution<float>": "random",
  "discrete_distribution<int>": "random",
  "atomic<int>": "atomic|atomic_base",
  "unique_lock<std::mutex>": "unique_lock",
  error_code: "system_error",
  "filesystem::path": "fs_path",
};

const ALL = "#include <bits/stdc++.h>\n";
const options = (standard) => ["-w", `-std=c++${standard}`, "-x", "c++", "-"];
const text = execFileSync("g++", ["-E", ...options(20)], { input: ALL, encoding: "utf8", maxBuffer: 1 << 28 });
const parts = text.split(/^# \d+ "(?:.*\/)?([^/".]*).*\n/m);

/** After `using`, these would start some other declaration, or are macros. */
const KEYWORDS =
  /^(?:namespace|template|typename|operator|enum|class|struct|union|decltype|using|errno|std(?:in|out|err))$/;

const CONSTRUCTORS = /^basic_|_engine$/;

function wordsIn(files) {
  const chosen = parts.filter((_, index) => index > 0 && index % 2 === 0 && files.test(parts[index - 1]));
  return [...new Set(chosen.join(" ").match(/\b[a-z]\w*\b/g))].filter((word) => !KEYWORDS.test(word)).toSorted();
}

/** For each list of words, those whose line g++ accepts. */
function accepted(standard, questions) {
  const lines = questions.flatMap(([words, lineOf]) => words.map(lineOf));
  const input = `${ALL}#line 1\n${lines.map((line, index) => `namespace n${index} { ${line} }\n`).join("")}`;
  const flags = ["-fsyntax-only", "-fno-diagnostics-show-caret", ...options(standard)];
  const { stderr } = spawnSync("g++", flags, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  const refused = new Set([...stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)].map(([, line]) => Number(line)));
  let line = 0;
  return questions.map(([words]) => words.filter(() => !refused.has(++line)));
}

const inNamespace = (scope, files) => [wordsIn(files), (word) => `using ${scope}::${word};`];
const inClass = ([name, files]) => [
  wordsIn(new RegExp(`^(?:${files})$`)).filter((word) => !CONSTRUCTORS.test(word)),
  (word) => `struct D : std::${name} { using std::${name}::${word}; };`,
];
const [seventeen] = accepted(17, [inNamespace("std", /./)]);
const [twenty, chrono, ...members] = accepted(20, [
  inNamespace("std", /./),
  inNamespace("std::chrono", /^chrono$/),
  ...Object.entries(CLASSES).map(inClass),
]);
const recording = {
  seventeen: seventeen.join(" "),
  twenty: [...twenty.filter((name) => !seventeen.includes(name)), ...chrono.map((name) => `chrono::${name}`)].join(" "),
  members: Object.fromEntries(Object.keys(CLASSES).map((name, index) => [name, members[index].join(" ")])),
};
writeFileSync(join(import.meta.dirname, "../tests/library/names.json"), `${JSON.stringify(recording, null, 2)}\n`);
