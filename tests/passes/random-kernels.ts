// Seeded random programs made of what the optimiser works on: helpers, small structs and arrays, counted loops, and
// branches that part a warp. Some of their variables stay unset, and some indexes are out of bounds.
import fc from "fast-check";

const HELPERS = `
struct Part { signed char small; float x; int list[2]; };
HD int pick(int a, int b) { if (a & 1) return b; for (int i = 0; i < 3; i++) if (a + i == b) return i; return a; }
HD void swap(int &a, int &b) { int kept = a; a = b; b = kept; }
HD const int &larger(const int &a, const int &b) { return a < b ? b : a; }
HD Part changed(Part part, int by) { part.list[1] += by; part.x = part.x * 2 - 1; return part; }
HD Part made(int a) { Part part; part.small = a; part.x = 1; if (a % 3) part.list[0] = a; part.list[1] = 2; return part; }
HD int total(const int *values, int n) { int sum[1] = {0}; for (int i = 0; i < n; i++) sum[0] += values[i]; return sum[0]; }
HD int2 turned(int2 v) { return {v.y, -v.x}; }`;

const place = fc.constantFrom(
  ..."a b c t[0] t[2] t[i] t[j] t[i+j] g[i][j] g[1][j] g[j][0] p.list[0] p.list[j] q.list[1] v.x v.y *r m[j]".split(
    " ",
  ),
);

const { statements } = fc.letrec((tie) => {
  const [value, block] = [tie("value"), tie("statements")];
  const filled = (...pattern) =>
    fc
      .tuple(...pattern.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
      .map((all) => all.join(""));
  const small = fc.integer({ min: 0, max: 5 });
  return {
    value: fc.oneof(
      { maxDepth: 2, depthIdentifier: "value" },
      fc.oneof(place, place, small, fc.constantFrom("id", "i", "p.small", "(int)q.x", "total(t, 3)", "total(g[1], 2)")),
      filled("((", value, fc.constantFrom(" + ", " - ", " ^ ", " < "), value, ") % 100)"),
      filled(fc.constantFrom("pick(", "larger("), value, ", ", value, ")"),
      filled("(", value, " ? ", value, " : ", value, ")"),
    ),
    statements: fc
      .array(tie("statement"), { minLength: 1, maxLength: 4, depthIdentifier: "list" })
      .map((all) => all.join("\n")),
    statement: fc.oneof(
      { maxDepth: 3, depthIdentifier: "statement" },
      filled(place, fc.constantFrom(" = ", " += "), value, ";"),
      filled("swap(", place, ", ", place, ");"),
      filled(fc.constantFrom("p = changed(q, ", "q = changed(q, ", "p = made("), value, ");"),
      fc.constantFrom(
        "q = p;",
        "v = turned(v);",
        "*(int2 *)m = v;",
        "v = *(int2 *)m;",
        "r = &b;",
        "bump();",
        "p = {};",
      ),
      filled("if (", value, ") {\n", block, "\n} else {\n", block, "\n}"),
      filled("if (", value, " == 1) ", fc.constantFrom("break;", "continue;", "goto end;")),
      filled("for (int i = 0; i < 2; i++) {\n", block, "\n}"),
      filled("for (int j = 1; j >= 0; j--) {\n", block, "\n}"),
    ),
  };
});

/** The same body runs on the host and in a kernel. */
export const randomProgram = fc.tuple(statements, statements, fc.boolean()).map(
  ([first, second, allSet]) => `#include <cstdio>
#define HD __host__ __device__
${HELPERS}
HD void body(int id, int *m) {
  int a = id, b = 2, c = 3, i = 1, j = 0, *r = &a, t[3]${allSet ? " = {}" : ""}, g[2][2] = {{1, 2}, {3, id}};
  Part p = made(1), q = made(${allSet ? 2 : "id"});
  int2 v = {1, id};
  auto bump = [&] { v.x += c; };
  for (int round = 0; round < 2; round++) {
${first}
${second}
  }
end:
  printf("%d %d %d %d %d %d %d %d %g %d\\n", a, b, c, t[1], g[1][0], p.small, q.list[1], v.x, p.x, m[1]);
}
__global__ void k(int *m) { body(threadIdx.x, m + 2 * threadIdx.x); }
int main() {
  alignas(8) int h[2] = {}, *m;
  for (int id = 0; id < 2; id++) body(id, h);
  cudaMalloc(&m, 32);
  cudaMemset(m, 0, 32);
  k<<<1, 4>>>(m);
  cudaFree(m);
}`,
);
