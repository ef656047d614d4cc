import { describe, expect, test } from "vitest";
import { debug, TYPES } from "./session.ts";

const plain = (text) => text.replace(/^\$\d+ = /, "").replaceAll(/0x[0-9a-f]{9,11}\b/g, "0x_");

describe("on the host", () => {
  const { gdb, state } = debug(TYPES);
  gdb("break 44", "run");

  // What cuda-gdb 13.0 printed at this line.
  test.each([
    [
      "print p",
      '{<Base> = {id = 4}, pos = {x = 0.100000001, y = 2, z = 1e+10}, m = 0.10000000000000001, tag = "ab\\000\\000\\000", c = GREEN, on = true, p = 0x0}',
    ],
    ["print/x p.pos", "{x = 0x3dcccccd, y = 0x40000000, z = 0x501502f9}"],
    ["print &p", "(P *) 0x_"],
    ["print &big", "(int (*)[300]) 0x_"],
    ["print big", "{1, 2, 0 <repeats 298 times>}"],
    ["print/t 10", "1010"],
    ["print/d ch", "65"],
    ["print/c 66", "66 'B'"],
    ["print/f 3", "4.20389539e-45"],
    ["print/x -1", "0xffffffff"],
    ["print/o 8", "010"],
    ["print &p.tag[0]", '0x_ "ab"'],
    ["print fact(3)", "6"],
    ["print 1.0/3", "0.33333333333333331"],
    ["print total == 3", "true"],
    ["print sizeof(p)", "48"],
    ["print $foo", "void"],
    ["print (Color)2", "2"],
    ["ptype Color", "type = enum Color : unsigned int {RED, GREEN = 5}"],
    [
      "ptype p",
      "type = struct P : public Base {\n    float3 pos;\n    double m;\n    char tag[6];\n    Color c;\n    bool on;\n    int *p;\n  public:\n    int twice(void) const;\n}",
    ],
    ["ptype fact", "type = int (int)"],
    ["whatis big", "type = int [300]"],
    ["whatis 1.0f+1", "type = float"],
    ["x/4dw big", "0x_:\t1\t2\t0\t0"],
    ["x/10xb big", "0x_:\t0x01\t0x00\t0x00\t0x00\t0x02\t0x00\t0x00\t0x00\n0x_:\t0x00\t0x00"],
    ["x/2gx big", "0x_:\t0x0000000200000001\t0x0000000000000000"],
    ["x/s p.tag", '0x_:\t"ab"'],
    ["x/3c p.tag", "0x_:\t97 'a'\t98 'b'\t0 '\\000'"],
  ])("%s", (line, printed) => expect(plain(gdb(line))).toBe(printed));

  test.each([
    ["print 1/0", "Division by zero"],
    ["print 1 +", "A syntax error in expression, near `'."],
    ["print 1 2", "A syntax error in expression, near `2'."],
    ["print p.foo", "There is no member or method named foo."],
    ["print *p.p", "Cannot access memory at address 0x0"],
    ["print ch[1]", "cannot subscript something of type `char'"],
    ["print 3 = 4", "Left operand of assignment is not an lvalue."],
    ["print $99", "History has not yet reached $99."],
    ["print threadIdx", 'No symbol "threadIdx" in current context.'],
    ["print big[0]@0", "Non-positive repeat count."],
    ["print/q 1", 'Undefined output format "q".'],
    ["x/4dw 0", "0x0:\tCannot access memory at address 0x0"],
    ["set var nosuch = 1", 'No symbol "nosuch" in current context.'],
    ["break nosuch", 'Function "nosuch" not defined.'],
    ["break 999", "No line 999 in the current file."],
    ["break other.cu:3", "No source file named other.cu."],
    ["break 25 if nosuch", 'No symbol "nosuch" in current context.'],
    ["delete 1 7", "No breakpoint number 7."],
    ["condition 9 1", "No breakpoint number 9."],
    ["frame 9", "No frame at level 9."],
    ["up", "Initial frame selected; you cannot go up."],
    ["finish", '"finish" not meaningful in the outermost frame.'],
    ["info foo", 'Undefined info command: "foo".  Try "help info".'],
    ["info cuda foo", "Unrecognized option: 'foo'."],
    ["cuda thread 1", "Focus is not set on any active CUDA kernel."],
    ["print fact(1000000)", "Cannot evaluate function -- may be inlined"],
  ])("%s is refused and changes nothing", (line, message) => {
    const before = state();
    expect(gdb(line)).toBe(message);
    expect(state()).toEqual(before);
  });

  test.each([
    ["print N * 2", "16"],
    ["print v", "std::vector of length 3, capacity 3 = {1, 2, 3}"],
    ["print v[1] + v.size()", "5"],
    ["print s", '"hi"'],
    ["print p.twice()", "8"],
    ["print coef", "{1.5, 2, 3}"],
    ["print fabsf(-p.pos.y)", "2"],
  ])("%s, which the real one cannot show", (line, printed) => expect(plain(gdb(line))).toBe(printed));
});

test("the history keeps values as they were", () => {
  const { gdb } = debug(TYPES);
  gdb("break 44", "run", "print big[0]@2", "print total", "set var big[0] = total++", "set $n = $1[0] + 10");
  expect(gdb("print $1")).toBe("$3 = {1, 2}");
  expect(gdb("print $$ + $n")).toBe("$4 = 14");
  expect(gdb("print big[0] * total")).toBe("$5 = 12");
});

test("each thread has its own locals, and a block its shared arrays", () => {
  const { gdb, value } = debug(TYPES);
  gdb("break 25", "run", "cuda thread 6");
  expect(value("loc")).toBe("{6, 3, 3}");
  expect(value("grid")).toBe("{{0, 1, 2, 3}, {4, 5, 6, 7}}");
  expect(value("dyn")).toBe("{0, 0, 0, 0}");
  expect(value("threadIdx.x + warpSize")).toBe("38");
  expect(gdb("whatis grid")).toBe("type = @shared int [2][4]");
  expect(gdb("print &grid[1]")).toContain("= (@shared int (*)[4]) 0x");
  gdb("set var loc[0] = 70", "cuda lane 5");
  expect(value("loc[0]")).toBe("5");
  gdb("next");
  expect(value("*out@8")).toBe("{0, 1, 2, 3, 4, 5, 70, 7}");
});

test("hovering changes nothing", () => {
  const { gdb, session, value } = debug(TYPES);
  gdb("break 44", "run");
  expect(session.evaluate("total = 9").ok).toBe(false);
  expect(session.evaluate("total")).toEqual({ ok: true, type: "int", value: "3", number: 3 });
  expect(value("$")).toBe("void");
});

test("members, captures, references and bit-fields are in scope", () => {
  const { gdb, value } = debug(`
template <class T> class Box {
  T kept = 7;
  struct { unsigned low : 3; int high : 5; } bits = {5, -2};
public:
  T plus(const T &more, short &calls) {
    calls++;
    return kept + more;
  }
};
int main() {
  Box<long> box;
  short calls = -3;
  int base = 40;
  auto add = [base](int n) {
    return base + n;
  };
  return add(box.plus(2, calls)) == 49 ? 0 : 1;
}`);
  gdb("break Box::plus", "break 16", "run");
  expect([value("kept + more"), value("this->bits"), value("sizeof(T)"), value("calls")]).toEqual([
    "9",
    "{low = 5, high = -2}",
    "8",
    "-3",
  ]);
  gdb("set var bits.high = -16");
  expect(value("bits")).toBe("{low = 5, high = -16}");
  gdb("continue");
  expect(value("base + n")).toBe("49");
  expect(gdb("set var n = 0", "continue")).toMatch(/exited with code 01/);
});

test("device memory is read from the host with cuda-gdb's casts, and long arrays are cut short as asked", () => {
  const { gdb } = debug(TYPES);
  gdb("break 53", "run");
  expect(gdb("print ((@global int *)out)[1]@3")).toBe("$1 = {1, 2, 3}");
  expect(gdb("set print elements 2", "print *out@8")).toBe("$2 = {0, 1...}");
});

test("an enumeration of the library is whole and in order, whichever of it the program names", () => {
  const { gdb } = debug("int main() {\n  cudaMemcpyKind kind = cudaMemcpyDeviceToHost;\n  return kind;\n}");
  gdb("break 3", "run");
  expect(plain(gdb("print (cudaMemcpyKind)3"))).toBe("cudaMemcpyDeviceToDevice");
  expect(gdb("ptype kind")).toContain(
    "{cudaMemcpyHostToHost, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice, cudaMemcpyDefault}",
  );
});
