import { expect, test } from "vitest";
import { checkSource } from "../one-file.ts";

function answers(code: string, options: string[] = []) {
  const source = `#include <cstdlib>\n${code}${code.includes("main(") ? "" : "\nint main() {}"}`;
  const all = checkSource({ source, options }).map(({ severity, message }) => `${severity} ${message.key}`);
  return [...new Set(all)];
}

// nvcc 13.0 warns of each of these.
test.each([
  ["missingReturn", "int f(int x) { if (x) return 1; }"],
  ["missingReturn", "enum E {A, B}; int f(E e) { switch (e) { case A: return 1; case B: return 2; } }"],
  ["missingReturn", "__device__ int f(int e) { if (e > 0) return 1; else if (e <= 0) return 2; }"],
  ["returnNeedsValue", "__device__ int f(int e) { return; }"],
  ["notCalled", "__global__ void k() { __syncthreads; }"],
  ["comparisonUnused", "__global__ void k(int *a) { a[0] == 1; }"],
  ["noEffect", "__global__ void k(int *a) { for (int i = 0; i < 9; i + 2) a[i] = 0; }"],
  ["commaDrops", "__global__ void k(int *a, int i, int j) { a[i, j] = 0; }"],
  ["commaDrops", "dim3 f() { dim3 b = (16, 16); return b; }"],
  ["commaDrops", "__global__ void k() {} void f() { k<<<(2, 2), (16, 16)>>>(); }"],
  ["returnsLocal", "__device__ int *f() { int a[3] = {}; return a; }"],
  ["returnsLocal", "int &f() { int a = 1; return a; }"],
  ["returnsLocal", "const int &f(int a) { return a + 1; }"],
  ["neverNegative", "__global__ void k(int *a) { if (threadIdx.x - 1 >= 0) a[0] = 1; }"],
  ["neverNegative", "__global__ void k(int *a) { if (threadIdx.x > -1) a[0] = 1; }"],
  ["shiftTooFar", "__global__ void k(long *a) { a[0] = 1 << 40; }"],
  ["constantOverflow", "long f() { return 1024 * 1024 * 1024 * 4; }"],
  ["resultDiscarded", "[[nodiscard]] int h() { return 1; } void f() { h(); }"],
  ["severalCharacters", "int f() { return 'ab'; }"],
  ["unknownEscape", 'const char *f() { return "a\\d"; }'],
  ["deleteIncomplete", "struct S; void f(S *p) { delete p; }"],
  ["voidArithmetic", "void *f(void *p) { return p + 1; }"],
])("warning %s: %s", (key, code) => expect(answers(code)).toEqual([`warning checker:${key}`]));

// nvcc 13.0 rejects each of these.
test.each([
  [
    "inDependentBase",
    "template <class T> struct B { void g() {} }; template <class T> struct D : B<T> { void f() { g(); } };\nint main() { D<int>().f(); }",
  ],
  [
    "inDependentBase",
    "template <class T> struct B { using V = T; }; template <class T> struct D : B<T> { V v; };\nint main() { D<int> d; d.v = 1; return d.v; }",
  ],
  [
    "inDependentBase",
    "template <class T> struct B { void g(T) {} }; template <class T> struct D : B<T> { void f(T t) { g(t); } };\nint main() { D<int>().f(1); }",
  ],
  [
    "needsTypename",
    "#include <vector>\ntemplate <class T> int f(std::vector<T> &v) { std::vector<T>::iterator it = v.begin(); return *it; }\nint main() { std::vector<int> v{1}; return f(v); }",
  ],
  [
    "needsTypename",
    "struct A { using V = int; }; template <class T> struct S { using V = T::V; V v; };\nint main() { return S<A>{}.v; }",
  ],
  [
    "needsTypename",
    "struct A { using V = int; }; template <class T> T::V f() { return 0; }\nint main() { return f<A>(); }",
  ],
  [
    "needsTypename",
    "struct A { using V = int; }; template <class T> struct S { T::V v; };\nint main() { return S<A>{}.v; }",
  ],
  [
    "needsTypename",
    "struct A { using V = int; }; template <class U> struct W {U u;}; template <class T> int f() { return W<T::V>{}.u; }\nint main() { return f<A>(); }",
  ],
  [
    "needsTypename",
    "struct A { using V = int; }; template <class T> int f() { return static_cast<T::V>(1.5); }\nint main() { return f<A>(); }",
  ],
  [
    "needsTypename",
    "struct A { using V = int; }; template <class T> int f() { return sizeof(T::V); }\nint main() { return f<A>(); }",
  ],
  [
    "needsTemplateWord",
    "struct A { template <int N> int g() { return N; } }; template <class T> int f(T t) { return t.g<3>(); }\nint main() { return f(A{}); }",
  ],
  ["declaredLater", "template <class T> int f(T t) { return t + later; }\nint later = 0;\nint main() { return f(1); }"],
  [
    "declaredLater",
    "template <class T> __global__ void k(T *t) { *t = sq(*t); }\n__device__ float sq(float x) { return x * x; }\nint main() { k<float><<<1, 1>>>(0); }",
  ],
  ["ambiguousName", "struct A { int x; }; struct B { int x; }; struct C : A, B {}; int f(C c) { return c.x; }"],
  [
    "ambiguousName",
    "namespace a { int x; } namespace b { int x; } using namespace a; using namespace b; int f() { return x; }",
  ],
  ["overridesFinal", "struct A { virtual void f() final; }; struct B : A { void f(); };"],
  ["overrideResult", "struct A { virtual int f(); }; struct B : A { float f(); };"],
  ["defaultRepeated", "void f(int a = 1); void f(int a = 1) {}"],
  ["defaultNotLast", "void f(int a = 1, int b) {}"],
  ["staticInClass", "struct S { static int n = 0; };"],
  ["staticInClass", "struct S { static const float n = 1.f; };"],
  ["privateConversion", "struct A {}; class B : A {}; A *f(B *b) { return b; }"],
  ["pointerLosesBits", "int f(int *p) { return (int)p; }"],
  ["constMember", "struct S { const int c; S() {} };"],
])("error %s: %s", (key, code) => expect(answers(code)).toEqual([`error checker:${key}`]));

// nvcc 13.0 has nothing to say of these.
test.each([
  [
    "returns",
    "#include <cassert>\nint f(int x) { while (true) { if (x++) return 1; } }\nint g(int x) { switch (x) { case 1: return 1; default: return 2; } }\nint h(int x) { if (x) return 1; exit(1); }\nint i(int x) { if (x) return 1; throw 1; }\nint j(int x) { for (;;) {} }\nint k(int x) { do { return x; } while (0); }\nint l(int x) { try { return x; } catch (...) { return 0; } }",
  ],
  ["trap", "__device__ int f(int x) { if (x) return 1; __trap(); }"],
  [
    "bases",
    "template <class T> struct B { int n; B(int n) : n(n) {} void g() {} using V = T; }; template <class T> struct D : B<T> { using B<T>::n; using typename B<T>::V; V v; D() : B<T>(1) {} int f() { this->g(); B<T>::g(); D::g(); return n + D<T>::B::n; } };\ntemplate <class T> struct E : B<int> { E() : B(1) {} int f() { g(); return n; } };\ntemplate <> struct D<char> : B<char> { D() : B(2) {} int f() { return n; } };\nint main() { return D<int>().f() + E<int>().f() + D<char>().f(); }",
  ],
  [
    "typename",
    "template <class T> struct S { using V = int; V f(); };\ntemplate <class T> S<T>::V S<T>::f() { return 0; }\nint main() { return S<int>().f(); }",
  ],
  [
    "a C cast to a private base",
    "struct A {}; class B : A { A *up() { return this; } }; A *f(B *b) { return (A *)b; }",
  ],
])("no remark on %s", (_, code) => expect(answers(code)).toEqual([]));

test("C++20 needs `typename` in a block, but not for a member or a result", () => {
  const use = "\nstruct A { using V = int; }; int main() { return f<A>(); }";
  expect(answers(`template <class T> T::V f() { return 0; }${use}`, ["-std=c++20"])).toEqual([]);
  expect(answers(`template <class T> int f() { T::V v = 0; return v; }${use}`, ["-std=c++20"])).toEqual([
    "error checker:needsTypename",
  ]);
});
