import { describe, expect, test } from "vitest";
import { run } from "./run.ts";

const STR = "#define S(...) #__VA_ARGS__\n#define XS(...) S(__VA_ARGS__)\n";

describe("expansion", () => {
  test.each([
    ["#define N 4\nN*N", "4 * 4"],
    ["#define F (x)\nF", "( x )"],
    ["#define F(x) x\nF + F\n(1)", "F + 1"],
    ["#define F() 1\nF( )", "1"],
    ["#define F(a, b) b a\nF((1, 2), )", "( 1 , 2 )"],
    ["#define a a b\n#define b a\na b", "a a a b"],
    ["#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g"],
    ["#define f(x) x\n#define g f(g\ng)", "g"],
    ["#define f(x) x\nf(f)(1) f(f(1))", "f ( 1 ) 1"],
    ["#define E\n#define D(m) m E\n#define A() 1\n#define X(x) x\nD(A)() X(D(A)())", "A ( ) 1"],
    ["#define C(a, b) a##b\n#define N 1\n#define N2 7\nC(N, 2) C(,) C(, N) C(<, <=) C(1., e3f)", "7 1 <<= 1.e3f"],
    ["#define T(a, b, c) a##b##c\nT(1,,3) T(,,3) T(x y, z w, v)", "13 3 x yz wv"],
    ["#define H # ## #\n" + STR + "XS(x H y)", '"x ## y"'],
    [STR + 'S( a  +\n b/**/c "\\n" \'"\' and)', String.raw`"a + b c \"\\n\" '\"' and"`],
    [STR + "#define F(x) [x] - x\nXS(F( 1 )) XS(a F()) S()", '"[1] - 1" "a [] -" ""'],
    [STR + "S(@ \\n)", '"@ \\n"'],
    ["#define P(f, ...) p(f, ##__VA_ARGS__)\nP(1) P(1, 2, 3) P(1,)", "p ( 1 ) p ( 1 , 2 , 3 ) p ( 1 , )"],
    ["#define P(rest...) p(0, ##rest)\nP() P(1)", "p ( 0 ) p ( 0 , 1 )"],
    ["#define E\n#define P(a, ...) a __VA_OPT__(, (__VA_ARGS__))\nP(1) P(2, E) P(3, 4)", "1 2 3 , ( 4 )"],
    ["#define P(a, ...) a##__VA_OPT__(x) #__VA_OPT__(a a)\nP(p) P(q, 1)", 'p "" qx "q q"'],
    ["#define F(x) x\nF(1\n#ifdef F\n2\n#else\n3\n#endif\n)", "1 2"],
    ["#define N 1\n#undef N\nN", "N"],
    ["#define LONG 1 \\\n + 2 \\  \n + 3\nLO\\\nNG", "1 + 2 + 3"],
    ["#define L(x) __LINE__ x\nL(\n__LINE__\n)", "2 3"],
    ['#line 40 "x.cu"\n__LINE__ __FILE__\n# 7\n__LINE__', '40 "x.cu" 7'],
    [
      "#pragma pack(push, 1)\nstruct A; enum class E;\n#pragma pack(pop)\nstruct B;",
      "struct __attribute__ ( ( packed ( 1 ) ) ) A ; enum class E ; struct B ;",
    ],
    ["__COUNTER__ __COUNTER__ __FILE__ __cplusplus __CUDACC_VER_MAJOR__", '0 1 "main.cu" 201703L 13'],
    ['#pragma unroll 4\n#define U _Pragma("unroll") x\nU\n#\n', "x"],
    ['#define N 1\n#pragma push_macro("N")\n#undef N\nN\n#pragma pop_macro("N")\nN', "N 1"],
  ])("%j", (source, text) => expect(run(source)).toMatchObject({ text, problems: [] }));

  test("takes definitions from the command line, one line each", () => {
    expect(run("A B(2) C", { defines: { A: "1\\", "B(x)": "x", C: "3\n#error" } }).text).toBe("1 2 3");
  });

  test("defines __CUDA_ARCH__ for the device, and says whether that matters", () => {
    expect(run("__CUDA_ARCH__", { device: true })).toMatchObject({ text: "900", mentionsCudaArch: true });
    expect(run("#ifdef __CUDA_ARCH__\nx\n#endif")).toMatchObject({ text: "", mentionsCudaArch: true });
    expect(run("// __CUDA_ARCH__").mentionsCudaArch).toBe(false);
  });

  test("places a body on the outermost use, and leaves an argument in its place", () => {
    const { tokens } = run("#define INNER 1\n#define OUTER(x) INNER + x\n  OUTER(y)");
    expect(
      tokens.slice(0, 3).map((t) => [t.line, t.column, t.endColumn, t.macro?.name, t.macro?.definition.line]),
    ).toEqual([
      [3, 3, 11, "INNER", 1],
      [3, 3, 11, "OUTER", 2],
      [3, 9, 10, undefined, undefined],
    ]);
  });
});

describe("conditions", () => {
  test.each([
    "1 + 2 * 3 == 7 && (1 ? 2 : 3) == 2 && 7 / -2 == -3 && -7 % 2 == -1",
    "-1 > 0u && -1 < 0 && (1 ? -1 : 0u) > 0 && ~0u == 18446744073709551615",
    "(-8 >> 1u) == -4 && 1 << 62 > 0 && 0x10 == 020 && 0b11 == 3L && 1'000 == 1000",
    "'a' == 97 && '\\377' < 0 && true && !false && not unknown",
    "1 || 1 / 0",
    "defined EOF && defined(EOF) && !defined NOPE && defined __host__",
    '__has_include(<stdio.h>) && __has_include(<thrust/sort.h>) && !__has_include("no.h")',
    "__has_cpp_attribute(nodiscard) && !__has_builtin(nothing)",
  ])("%s", (condition) => {
    expect(run(`#if ${condition}\nyes\n#else\nno\n#endif`)).toMatchObject({ text: "yes", problems: [] });
  });

  test("takes the first group that holds, and reads nothing in the others", () => {
    const source = "#if 0\ndon't “@\n#if 1\n#bad\n#else\n#endif\n#elif 1\nb\n#elif 1/0\nc\n#else\nd\n#endif";
    expect(run(source)).toMatchObject({ text: "b", problems: [] });
  });
});

describe("mistakes", () => {
  test.each([
    ["#define F(a, b) a\n F(1)", "argumentCount 2:2"],
    ["#define F(a) a\nF(1;\nint x;", "unclosedArguments 2:1"],
    ["#define F(a, a) a", "badParameters 1:14"],
    ["#define F(a", "badParameters 1:11"],
    ["#define F(a) #b", "stringifyNeedsParameter 1:14"],
    ["#define F ## a", "pasteAtEdge 1:11"],
    ["#define F(a) a##+\nF(x)", "badPaste 2:1"],
    ["#define 1", "missingMacroName 1:9"],
    ["#define N 1\n#define N 1\n#define N 2", "redefined 3:9"],
    ["\n#ifdef N\n#if 1\n#endif\n", "unclosedConditional 2:2"],
    ["#endif", "withoutIf 1:2"],
    ["#if 1\n#else\n#elif 1\n#endif", "afterElse 3:2"],
    ["#if 1.5 > 1\n#endif", "conditionUnexpected 1:5"],
    ["#if N = 1\n#endif", "conditionUnexpected 1:7"],
    ["#if (1\n#endif", "conditionExpected 1:6"],
    ["#if\n#endif", "conditionEnds 1:2"],
    ["#if 1 / 0\n#endif", "conditionDividesByZero 1:7"],
    ["#error don't", "errorDirective 1:2"],
    ["#warning old", "warningDirective 1:2"],
    ["#inlcude <stdio.h>", "didYouMean 1:2"],
    ["#pragma omp parallel for", "pragmaOpenMp 1:2"],
    ["int x; #define N", "strayHash 1:8"],
  ])("%j", (source, problem) => expect(run(source).problems).toEqual([problem]));
});
