import fc from "fast-check";
import { expect, test } from "vitest";
import { buildAxis, clockAt, positionAt, positionOf } from "../../src/timeline/axis.ts";
import { cellIndexAt, cellsOf } from "../../src/timeline/cells.ts";
import type { BlockTimeline } from "../../src/timeline/model.ts";
import { exactRows, foldRows, type Row, rowIndexOf, unfoldRows } from "../../src/timeline/rows.ts";
import { casebook, launching, record } from "./record.ts";

const spell = (rows: readonly Row[]) =>
  rows.map(({ threads }) => threads.map(({ first, last }) => `${first}-${last}`).join());

function story(block: BlockTimeline, row: Row) {
  return cellsOf(block, buildAxis(block), row)
    .map(({ state }) => state)
    .filter((state, index, all) => state !== all[index - 1]);
}

function fullyUnfolded(block: BlockTimeline) {
  const keys = new Set<string>();
  for (;;) {
    const rows = unfoldRows(block, foldRows(block), keys);
    const folded = rows.filter(({ unfolded }) => unfolded === false);
    if (folded.length === 0) return rows;
    for (const { key } of folded) keys.add(key);
  }
}

test("half a warp waits while the other half, masked off until then, runs on and exits", () => {
  const [block] = record(casebook("half-warp-barrier")).blocks;
  const rows = foldRows(block);
  expect(spell(rows)).toEqual(["0-15", "16-31"]);
  expect(story(block, rows[0])).toEqual(["running", "arrived", "running", "waiting", "arrived", "running", "exited"]);
  expect(story(block, rows[1])).toEqual(["running", "arrived", "running", "masked", "running", "missing", "exited"]);
});

test("like warps share a row, and a partial warp's spare lanes have their own", () => {
  const [block] = record(launching("__syncthreads();", "1, 100")).blocks;
  const rows = foldRows(block);
  expect(spell(rows)).toEqual(["0-95", "96-99", "100-127"]);
  expect(rows.map(({ exists }) => exists)).toEqual([true, true, false]);
  expect(spell(foldRows(block, [40])).slice(0, 4)).toEqual(["0-31", "32-39,41-63", "40-40", "64-95"]);
});

test("a wait is as long as the other warp's extra work", () => {
  const [block] = record(
    launching("if (t < 32) for (volatile int i = 0; i < 50; i++) {}\n__syncthreads();", "1, 64"),
  ).blocks;
  const time = (row: Row, state: string) =>
    cellsOf(block, buildAxis(block), row).reduce((sum, cell) => sum + (cell.state === state ? cell.duration : 0), 0);
  const [busy, idle] = foldRows(block);
  expect(time(busy, "waiting")).toBe(0);
  expect(time(idle, "waiting")).toBeGreaterThan(100);
  expect(time(idle, "waiting")).toBe(time(busy, "running") - time(idle, "running"));
});

test("many histories fold by fate, and only the first of a series of divergences is featured", () => {
  const [block] = record(casebook("scan-in-branch")).blocks;
  expect(spell(foldRows(block))).toEqual(["0-31", "32-63", "64-127", "128-255"]);
  expect(exactRows(block).length).toBeGreaterThan(6);
  expect(buildAxis(block).gates.flatMap(({ featured, index }) => (featured ? index : []))).toEqual([1]);
});

const condition = fc.oneof(
  fc.integer({ min: 1, max: 80 }).map((limit) => `t < ${limit}`),
  fc.integer({ min: 2, max: 5 }).map((period) => `t % ${period} == 0`),
);
const action = fc.constantFrom("__syncthreads();", "return;", "t = t * 1 + 0;", "for (int i = 0; i < t % 3; i++) {}");
const statement = fc.oneof(
  action,
  fc.tuple(condition, action).map(([when, then]) => `if (${when}) { ${then} }`),
);

test("in any kernel, rows hold each thread once, cells cover the axis, and folding hides no history", () => {
  fc.assert(
    fc.property(fc.array(statement, { maxLength: 6 }), fc.integer({ min: 1, max: 80 }), (statements, threads) => {
      const [block] = record(launching(statements.join("\n"), `1, ${threads}`)).blocks;
      const axis = buildAxis(block);
      const singles = fullyUnfolded(block).filter(({ count, exists }) => exists && count === 1);
      expect(singles.map((row) => row.threads[0].first).sort((a, b) => a - b)).toEqual([...Array(threads).keys()]);

      const exact = exactRows(block);
      for (const single of singles) {
        const cells = cellsOf(block, axis, single);
        expect(cells).toEqual(cellsOf(block, axis, exact[rowIndexOf(exact, single.threads[0].first)]));
        expect([...cells.map(({ start }) => start), axis.length]).toEqual([0, ...cells.map(({ end }) => end)]);
        for (const cell of cells.filter(({ state }) => state === "running")) {
          expect(cells[cellIndexAt(cells, positionOf(axis, cell.clock + 1))]).toBe(cell);
        }
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a playhead dropped where it stands keeps its clock, and one dropped on a gate takes the barrier's", () => {
  const [block] = record(casebook("scan-in-branch")).blocks;
  const axis = buildAxis(block);
  const meetings = block.barriers.map(({ clock }) => clock);
  const between = Array.from({ length: block.end }, (_, clock) => clock).filter((clock) => !meetings.includes(clock));
  expect(between.map((clock) => clockAt(axis, positionAt(axis, clock) + 0.01))).toEqual(between);
  expect(axis.gates.map(({ start, end }) => clockAt(axis, (start + end) / 2))).toEqual(meetings);
});
