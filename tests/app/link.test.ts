import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeLink, encodeLink, type Shared } from "../../src/app/link/link.ts";
import { findMoment, nameMoment } from "../../src/app/share/moments.ts";
import { projectOf } from "../../src/project/project.ts";
import { buildAxis } from "../../src/timeline/axis.ts";
import { cellsOf } from "../../src/timeline/cells.ts";
import { exactRows, firstThread } from "../../src/timeline/rows.ts";
import { casebook, launching, record } from "../timeline/record.ts";
// Frozen: a new format gets a new file, and these must still open.
import v1 from "./fixtures/link-v1.json" with { type: "json" };
import v2 from "./fixtures/link-v2.json" with { type: "json" };

async function fragmentOf(shared: Shared) {
  return ((await encodeLink(shared)) as { fragment: string }).fragment;
}

function packed(text: string, version = 1) {
  return `#share=v${version}.${deflateSync(text).toString("base64url")}.end`;
}

const { source: v1Source, fileName: file, finding, moment: v1Moment, ...v1Rest } = v1.shared;
const fromV1 = {
  project: projectOf(v1Source, file),
  finding: { ...finding, file },
  moment: { ...v1Moment, file },
  ...v1Rest,
};

function refusal(name: string) {
  return { problem: expect.objectContaining({ key: `link:${name}` }) };
}

test("a link of version 1 opens whole", async () => {
  expect(await decodeLink(v1.fragment)).toEqual({ shared: fromV1 });
});

test("a link of version 2 opens whole", async () => {
  const files = { ...v2.shared.project.files, "data/weights.bin": Uint8Array.of(0, 1, 2, 255) };
  expect(await decodeLink(v2.fragment)).toEqual({ shared: { ...v2.shared, project: { ...v2.shared.project, files } } });
});

test.each([
  [undefined, "main.cu", []],
  ["kernel.cuh", "kernel.cuh", ["-x", "cu"]],
  ["sum.cpp", "sum.cpp", ["-x", "cu"]],
  ["..\\up/a.cu", "a.cu", []],
  ["", "main.cu", []],
])("a link of version 1 that names %j still compiles as CUDA", async (fileName, path, options) => {
  const link = packed(JSON.stringify({ source: "a", fileName, tool: "racecheck" }));
  expect(await decodeLink(link)).toEqual({ shared: { project: projectOf("a", path, options), tool: "racecheck" } });
});

test("any text comes back from a link as it went in", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), fc.nat(), async (source, seed) => {
      const shared = { project: projectOf(source), seed };
      expect(await decodeLink(await fragmentOf(shared))).toEqual({ shared });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a link that is cut off anywhere says so", async () => {
  for (let length = "#share".length; length < v1.fragment.length; length++) {
    expect(await decodeLink(v1.fragment.slice(0, length)), `${length}`).toEqual(refusal("cutOff"));
  }
});

test("a link that lost a character never opens as another program", async () => {
  for (let at = "#share=v1.".length; at < v1.fragment.length - 6; at += 7) {
    expect(await decodeLink(v1.fragment.slice(0, at) + v1.fragment.slice(at + 1))).toEqual(refusal("damaged"));
  }
});

test("a link survives being wrapped, or ending a sentence", async () => {
  const wrapped = `${v1.fragment.slice(0, 70)}%0D%0A%20${v1.fragment.slice(70)}).`;
  expect(await decodeLink(wrapped)).toEqual({ shared: fromV1 });
});

test.each([
  ["newer", "#share=v3.anything"],
  ["damaged", packed("not JSON")],
  ["damaged", packed('{"source":"","tool":"valgrind"}')],
  ["damaged", packed('{"source":"","seed":-1}')],
  ["damaged", packed(JSON.stringify({ project: projectOf("", "../main.cu") }), 2)],
  ["damaged", packed('{"project":{"files":{"a":{"base64":"?"}},"units":[],"options":[]}}', 2)],
  ["damaged", packed('{"project":{"files":{},"units":[],"options":[]}}', 2)],
  ["damaged", packed('{"project":{"files":{"a.cu":""},"units":["b.cu"],"options":[]}}', 2)],
  ["tooLarge", packed(JSON.stringify({ source: " ".repeat(30_000_000) }))],
  ["tooLarge", `#share=v1.${"A".repeat(70_000)}.end`],
])("a link is refused as %s (%#)", async (name, fragment) => {
  expect(await decodeLink(fragment)).toEqual(refusal(name));
});

test("fields of a later release are ignored, and so is a fragment that is no link", async () => {
  expect(await decodeLink(packed('{"source":"a","breakpoints":[3]}'))).toEqual({ shared: { project: projectOf("a") } });
  expect(await decodeLink("#introduction")).toBeUndefined();
});

test("no link is made that could not be opened", async () => {
  expect(await encodeLink({ project: projectOf(randomBytes(60_000).toString("base64")) })).toEqual(refusal("tooLarge"));
  expect(await encodeLink({ project: projectOf(" ".repeat(2 ** 21)) })).toEqual(refusal("tooLarge"));
});

const FIRST = { launch: 0, block: 0 };

test.each(["half-warp-barrier", "scan-in-branch"])("every cell of %s has a name that leads back to it", (name) => {
  const [block] = record(casebook(name), FIRST).blocks;
  const row = exactRows(block).findLast(({ exists }) => exists)!;
  const thread = firstThread(row);
  for (const cell of cellsOf(block, buildAxis(block), row).filter(({ duration, gate }) => duration > 0 || gate)) {
    const moment = { ...FIRST, warp: row.firstWarp, thread, clock: cell.clock + Math.min(1, cell.duration) };
    const place = { moment, asRun: cell.place.line > 0 ? cell.place : undefined, barrier: cell.gate?.index };
    expect(findMoment(block, nameMoment(block, place))).toEqual(place);
  }
});

test("a moment is found again when the clocks have shifted", () => {
  const [before, after] = ["", "for (volatile int j = 0; j < 5; j++);"].map(
    (extra) => record(launching(`${extra}\nfor (int i = 0; i < 4; i++)\n__syncthreads();`, "1, 64"), FIRST).blocks[0],
  );
  const moment = { ...FIRST, warp: 1, thread: 40, clock: before.barriers[2].clock };
  const found = findMoment(after, nameMoment(before, { moment, asRun: { file: "main.cu", line: 4 }, barrier: 2 }));
  expect(found).toEqual({
    moment: { ...moment, clock: after.barriers[2].clock },
    asRun: { file: "main.cu", line: 4 },
    barrier: 2,
  });
  expect(found!.moment.clock).toBeGreaterThan(moment.clock);
});
