import { expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";

const HEADERS = "#include <fstream>\n#include <string>\n#include <vector>\n";
const run = (before: string, body: string) => runToEnd({ source: `${HEADERS}${before}\nint main() {\n${body}\n}` });
const ending = ({ status, exitCode, stderr }) => ({ status, exitCode, stderr });

// Where nothing could catch it, the library reports an exception without throwing one.
test.each([
  ["std::length_error", "std::vector<int> v(-1);"],
  ["std::length_error", "std::vector<int> v; v.reserve(-1);"],
  ["std::length_error", "std::string s(-1, 'x');"],
  ["std::out_of_range", "std::vector<int> v(2); v.at(2);"],
  ["std::logic_error", "const char *none = nullptr; std::string s(none);"],
  ["std::bad_alloc", "volatile size_t n = 1UL << 50; new char[n];"],
  ["std::bad_array_new_length", "std::allocator<int>().allocate(-1);"],
  ["std::ios_base::failure", 'std::ifstream in("none"); in.exceptions(std::ios::failbit);'],
  ["std::ios_base::failure", "std::ofstream out; out.exceptions(std::ios::badbit); out << std::endl;"],
])("%s ends a program in the same way with and without a handler elsewhere: %s", (type, body) => {
  const plain = run("", body);
  expect(plain.stderr).toContain(`terminate called after throwing an instance of '${type}'\n  what():  `);
  expect(ending(plain)).toEqual(ending(run("void unused() { try {} catch (...) {} }", body)));
  expect(run("", `try { ${body} } catch (const ${type} &) { return 7; }`).exitCode).toBe(7);
});

test("a terminate handler sees the library's exception", () => {
  const handler = "void last() { exit(std::uncaught_exceptions() + 40); }";
  expect(run(handler, "std::set_terminate(last); std::vector<int> v(-1);").exitCode).toBe(41);
});
