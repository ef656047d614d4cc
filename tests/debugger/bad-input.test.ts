import fc from "fast-check";
import { expect, test } from "vitest";
import { debug, TYPES } from "./session.ts";

const COMMANDS = "print p/x p/c p/f p/s x x/3s x/2gf ptype whatis list info help".split(" ");
const WORDS =
  `t out p loc grid dyn n k add fact main coef counter threadIdx P Color GREEN N this int float void const struct
  0 1 -1 2.5 1e999 0x 99999999999999999999 'a' "s" " ' nullptr true $ $$ $1 $x @ @shared ( ) [ ] { } < > . -> * & + - / % << ! ~ ? : , ; ::
  && == sizeof new delete throw typeid operator [] () pos x tag twice std vector # \\ é /* cuda threads block`.split(
    /\s+/,
  );

test("a line of any words is answered, and loses nothing", () => {
  const { gdb, state } = debug(TYPES);
  gdb("break 25", "run");
  const before = state();
  const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...COMMANDS), words, (command, rest) => gdb(`${command} ${rest.join(" ")}`) !== ""),
    { seed: 11, numRuns: 3000 },
  );
  expect(state()).toEqual(before);
}, 60_000);

test("a command of the real one's that is not here is told from a slip", () => {
  const { gdb } = debug(TYPES);
  expect(gdb("stepi")).toMatch(/^The real cuda-gdb has `stepi`.*\nUndefined command: "stepi"/);
  expect(gdb("stpe")).toBe('Undefined command: "stpe".  Try "help".');
});

test("what is far too large is refused at once", () => {
  const { gdb } = debug(TYPES);
  gdb("break 44", "run");
  expect(gdb("print big[0]@2000000000")).toContain("max-value-size");
  expect(gdb(`print ${"(".repeat(900)}1${")".repeat(900)}`)).toContain("syntax error");
  expect(gdb(`print ${"1+".repeat(5000)}1`)).toContain("too long");
  expect(gdb("x/999999999x big")).toContain("Too many units");
});
