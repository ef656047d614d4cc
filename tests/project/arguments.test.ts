import fc from "fast-check";
import { expect, test } from "vitest";
import { quoteWords, splitArguments } from "../../src/project/arguments.ts";
import { expandWords, readShellLine } from "../../src/project/shell-line.ts";

test.each([
  ["#ff0000 x y", ["#ff0000", "x", "y"]],
  ["it's ok", ["it's", "ok"]],
  ["don't won't", ["don't", "won't"]],
  ["${ x", ["${", "x"]],
  ["$HOME ${A} $$ a#b *.txt f(x) a;b 1<2 a|b", ["$HOME", "${A}", "$$", "a#b", "*.txt", "f(x)", "a;b", "1<2", "a|b"]],
  [`"two words" 'and two' --name="a b" -n'c d' ""`, ["two words", "and two", "--name=a b", "-nc d", ""]],
  [String.raw`a\ b \#c "say \"hi\"" C:\data\in.txt`, ["a b", "#c", 'say "hi"', String.raw`C:\data\in.txt`]],
  ['5" nail', ['5"', "nail"]],
  [" \ta\u00A0b ", ["a", "b"]],
])("the arguments %s", (line, words) => {
  expect(splitArguments(line)).toEqual(words);
});

const awkward = fc.string({ unit: fc.constantFrom(..."a2 '\"\\$#*{}();&|<>=`é\n") });

test("quoted words come back whole, from a field and from the shell", () => {
  const comesBack = fc.property(fc.array(awkward), (rest) => {
    const words = ["run", ...rest];
    const line = readShellLine(quoteWords(words));
    expect(splitArguments(quoteWords(words))).toEqual(words);
    expect("commands" in line && expandWords(line.commands[0].words, new Map(), ["a"])).toEqual(words);
  });
  fc.assert(comesBack, { seed: 1, numRuns: 300 });
});

test("any line gives commands or a reason", () => {
  const isAnswered = fc.property(awkward, (line) => {
    expect(Object.keys(readShellLine(line)).join()).toMatch(/^(commands|problem)$/);
  });
  fc.assert(isAnswered, { seed: 1, numRuns: 1000 });
});
