import fc from "fast-check";
import { expect, test } from "vitest";
import { WrittenBytes } from "../../src/checks/initcheck/written-bytes.ts";
import { clockIn, clocksOfWarp, join, NO_LANE_CLOCKS } from "../../src/checks/racecheck/clocks.ts";

test("joined vector clocks hold the greatest clock of each lane, however they are grouped", () => {
  const entry = fc.record({ key: fc.oneof(fc.nat(12), fc.nat(2 ** 31 - 1)), lane: fc.nat(2), clock: fc.nat(9) });
  const clocksOf = (entries) =>
    entries.map(({ key, lane, clock }) => clocksOfWarp(key, NO_LANE_CLOCKS.with(lane, clock))).reduce(join, undefined);
  fc.assert(
    fc.property(fc.array(fc.array(entry)), entry, (groups, stranger) => {
      const joined = groups.map(clocksOf).reduce(join, undefined);
      for (const { key, lane } of [...groups.flat(), stranger]) {
        const own = groups.flat().filter((other) => other.key === key && other.lane === lane);
        expect(clockIn(joined, key, lane)).toBe(Math.max(0, ...own.map(({ clock }) => clock)));
      }
    }),
    { seed: 1 },
  );
});

test("the bits of written bytes behave like an array of booleans", () => {
  const SIZE = 43;
  const step = fc.record({ copies: fc.boolean(), to: fc.nat(SIZE - 1), from: fc.nat(SIZE - 1), size: fc.nat(20) });
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const written = new WrittenBytes(SIZE);
      const model = Array.from({ length: SIZE }, () => false);
      for (const { copies, to, from, size: wanted } of steps) {
        const size = Math.min(wanted, SIZE - Math.max(to, from));
        if (copies) {
          written.copyFrom(written, from, to, size);
          model.copyWithin(to, from, from + size);
        } else {
          written.mark(to, size);
          model.fill(true, to, to + size);
        }
        expect(written.unwritten).toBe(model.filter((byte) => !byte).length);
        expect(model.map((_, at) => written.firstUnwritten(at, 1) < 0)).toEqual(model);
        expect(written.firstUnwritten(from, size)).toBe(
          model.findIndex((byte, at) => !byte && from <= at && at < from + size),
        );
      }
    }),
    { seed: 1 },
  );
});
