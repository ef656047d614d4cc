import { expect, test } from "vitest";
import { stripPieces } from "../../src/app/findings/pictures/strip-pieces.ts";

/** Marked pieces end in `!`, and those outside the allocation stand in brackets. */
function spell(length: number, marked: [number, number][], focus: number) {
  const ranges = marked.map(([first, last]) => ({ first, last }));
  const picture = { kind: "strip", name: "out", elementType: "int", elementBytes: 4, mark: "stray" } as const;
  return stripPieces({ ...picture, length, marked: ranges, focus })
    .map(({ first, last, inside, marked: isMarked }) => {
      const text = `${first === last ? first : `${first}..${last}`}${isMarked ? "!" : ""}`;
      return inside ? text : `(${text})`;
    })
    .join(" ");
}

test("an overrun stands after the allocation's last element", () => {
  expect(spell(1000, [[1000, 1023]], 1000)).toBe("0 1..998 999 (1000!) (1001..1022!) (1023!)");
});

test("a far stray element is joined to the allocation by one piece", () => {
  expect(spell(2, [[-500, -500]], -500)).toBe("(-500!) (-499..-1) 0 1");
});

test("both edges of an unwritten stretch are shown", () => {
  expect(spell(100, [[25, 99]], 30)).toBe("0 1..23 24 25! 26..29! 30! 31..98! 99!");
});
