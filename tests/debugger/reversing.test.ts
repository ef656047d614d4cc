import fc from "fast-check";
import { expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";
import { TimelineRecorder } from "../../src/timeline/recorder.ts";
import { debug, SCAN, STEPPING, TYPES } from "./session.ts";

const PROGRAMS = [
  { source: STEPPING, starts: ["main", "blockSum", "21"] },
  { source: TYPES, starts: ["main", "fact", "k", "50"] },
  { source: SCAN, starts: ["selectCells", "17", "45"] },
].map(({ source, starts }) => ({ starts, ...debug(source) }));

test("N steps forwards and N back restore each state on the way", () => {
  const moves = fc.array(fc.constantFrom("next", "step"), { minLength: 1, maxLength: 16, size: "max" });
  fc.assert(
    fc.property(
      fc.constantFrom(...PROGRAMS),
      fc.nat(),
      fc.nat(63),
      moves,
      ({ starts, gdb, state }, start, thread, commands) => {
        gdb("delete", `break ${starts[start % starts.length]}`, "run", `cuda thread ${thread}`);
        const trail = [];
        for (const command of commands) {
          if (state().phase !== "stopped") break;
          trail.push({ command, before: state() });
          gdb(command);
          expect(state()).not.toEqual(trail.at(-1).before);
        }
        for (const { command, before } of trail.toReversed()) {
          gdb(`reverse-${command}`);
          expect(state()).toEqual(before);
        }
      },
    ),
    { seed: 5, numRuns: 30 },
  );
}, 60_000);

test("going back over lines that were never stepped finds memory as it was", () => {
  const { gdb, line, value } = debug(STEPPING);
  gdb("break 26 if blockIdx.x == 1", "run");
  const seen = Array.from(
    { length: 6 },
    () => (gdb("reverse-next"), [line(), value("tile[0]"), value("value")].join(" ")),
  );
  expect(seen).toEqual(["25 24 24", "24 24 24", "23 24 24", "22 24 24", "21 0 24", "17 0 0"]);
  gdb("next", "cuda thread 1", "reverse-step");
  expect([line(), value("result")]).toEqual([8, "24.5"]);
  gdb("reverse-finish");
  expect(line()).toBe(17);
});

test("reverse-continue finds a breakpoint that was set after the end, and then the start", () => {
  const { gdb, state, value, line } = debug(TYPES);
  gdb("set findings off", "run", "break 47");
  expect(state().phase).toBe("ended");
  const totals = [1, 2, 3].map(() => (gdb("reverse-continue"), value("total")));
  expect(totals).toEqual(["7", "6", "6"]);
  expect(gdb("reverse-continue")).toContain("No more reverse-execution history.");
  expect([line(), state().stdout, state().canReverse]).toEqual([39, "", false]);
  gdb("continue");
  expect([line(), state().stdout]).toEqual([47, "4 x\n"]);
});

test("reverse-continue retraces continue", () => {
  const { gdb, state } = debug(SCAN);
  gdb("break 45", "break 17", "break 47", "run");
  const states = Array.from({ length: 6 }, () => [state(), gdb("continue")][0]);
  for (const before of states.toReversed()) {
    gdb("reverse-continue");
    expect(state()).toEqual(before);
  }
});

test("a variable that was set keeps its value in later replays, until the run goes back before that", () => {
  const { gdb, value } = debug(STEPPING);
  gdb("break 21", "run", "set var value = 100", "next", "next", "reverse-next");
  expect(value("tile[0]")).toBe("100");
  gdb("reverse-next", "reverse-next", "next");
  expect(value("value")).toBe("-1");
});

test("a moment of the timeline brings each warp to its clock, and holds threads at a barrier", () => {
  const recorder = new TimelineRecorder({ launch: 0, block: 4 });
  runToEnd({ source: SCAN }, { observers: [recorder] });
  const [{ barriers, end }] = recorder.timeline().blocks;
  const { jump, state } = debug(SCAN);
  const at = (clock, thread = 200) => (
    jump({ kind: "timeline", moment: { launch: 0, block: 4, clock, thread } }),
    state()
  );
  expect(at(5).block.clocks).toEqual(Array(8).fill(5));
  expect(at(barriers[1].clock).block.lines.map(({ line, waiting }) => [line, waiting])).toEqual([
    [16, 128],
    [46, 128],
  ]);
  const dragged = at(barriers[2].clock);
  expect(dragged.arrays.find(({ name }) => name === "tree").writes).toHaveLength(128);
  expect(at(barriers[4].clock).focus).toMatchObject({ block: 4, thread: 127 });
  expect(Math.max(...at(end + 10).block.clocks)).toBeGreaterThanOrEqual(end - 1);
  jump({ kind: "timeline", moment: { launch: 0, block: 0, clock: 9, thread: 0 } });
  expect(at(barriers[2].clock)).toEqual(dragged);
});
