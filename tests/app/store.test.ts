import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readOldDraft } from "../../src/app/playground/old-draft.ts";
import { projects } from "../../src/app/playground/projects.ts";
import { type Backup, importBackup, readBackup, writeBackup } from "../../src/app/storage/backup.ts";
import { spareVersions, type Version, VERSIONS_ALWAYS_KEPT } from "../../src/app/storage/history.ts";
import { createWorkStore, type WorkStore } from "../../src/app/storage/store.ts";
import { projectOf } from "../../src/project/project.ts";
import draftV1 from "./fixtures/draft-v1.json" with { type: "json" };

const historyOf = async (store: WorkStore, key: string) => (await store.versions(key)).map(({ value }) => value);
const undoLast = (store: WorkStore) => store.undo(store.state.getState().lastChange!.id);
const exportOf = async (store: WorkStore) => readBackup((await writeBackup(store)).join("")) as Backup;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("a change of many items", () => {
  function course() {
    const store = createWorkStore();
    store.edit("a", "mine");
    store.edit("b", { done: true });
    return store;
  }

  test("is undone as one, after a double click on it and on Undo", async () => {
    const store = course();
    for (const time of [1, 2]) store.replace({ a: undefined, b: { time }, c: "new" }, "reset");
    const { id } = store.state.getState().lastChange!;
    await Promise.all([store.undo(id), store.undo(id)]);
    expect(["a", "b", "c"].map((key) => store.get(key))).toEqual(["mine", { done: true }, undefined]);
  });

  test("is still the one to undo after the same reset much later changed nothing", async () => {
    const store = course();
    store.replace({ a: undefined, b: undefined }, "reset");
    vi.advanceTimersByTime(60_000);
    store.replace({ a: undefined, b: undefined }, "reset");
    await undoLast(store);
    expect(store.get("a")).toBe("mine");
  });

  test("keeps, when undone, what was typed since", async () => {
    const store = course();
    store.replace({ a: undefined, b: undefined }, "reset");
    store.edit("a", "since");
    await undoLast(store);
    expect(await historyOf(store, "a")).toEqual(["since", "mine"]);
  });
});

describe("typing", () => {
  const LINES = Array.from({ length: 40 }, (_, index) => `int value${index} = ${index};\n`).join("");
  /** The versions that these edits keep, after the one that a visit's first edit keeps. */
  async function keptBy(...texts: string[]) {
    const store = createWorkStore();
    for (const text of ["", LINES, ...texts]) store.edit("a", { text });
    return (await historyOf(store, "a")).slice(0, -1).map((value) => (value as { text: string }).text);
  }

  test.each([
    ["a letter", `${LINES}x`],
    ["a deleted word", LINES.replace("value7", "")],
    ["indenting every line", LINES.replace(/^/gm, "  ")],
  ])("keeps no version for %s", async (_name, text) => expect(await keptBy(text)).toEqual([]));

  test.each([
    ["clearing", ""],
    ["deleting three lines", LINES.split("\n").slice(3).join("\n")],
    ["pasting a longer text over it", "float other;\n".repeat(200)],
  ])("keeps a version before %s", async (_name, text) => expect(await keptBy(text)).toEqual([LINES]));

  test("keeps a version from before Backspace was held down", async () => {
    expect(await keptBy(...Array.from({ length: 150 }, (_, count) => LINES.slice(0, -1 - count)))).toEqual([LINES]);
  });

  test("keeps a version every five minutes", async () => {
    const store = createWorkStore();
    for (let minute = 0; minute <= 14; minute++, vi.advanceTimersByTime(60_001)) store.edit("a", minute);
    expect(await historyOf(store, "a")).toEqual([10, 5, 0]);
  });
});

describe("the bound on history", () => {
  const versionsOf = (texts: string[]) =>
    texts.map((text, time): Version => ({
      id: `${time}`,
      key: "a",
      value: { text },
      change: { id: `${time}`, reason: "edit", time, size: 1 },
    }));

  test("drops old versions of a text that only grew", () => {
    const versions = versionsOf(Array.from({ length: 80 }, (_, count) => "line\n".repeat(count)));
    expect(spareVersions(versions)).toEqual(versions.slice(0, -VERSIONS_ALWAYS_KEPT).toReversed());
  });

  test("never drops the only copy of a line", () => {
    const text = fc.array(fc.nat(150), { maxLength: 3 }).map((lines) => lines.join("\n"));
    fc.assert(
      fc.property(fc.array(text, { minLength: 60, maxLength: 120 }), (texts) => {
        const versions = versionsOf(texts);
        const spare = spareVersions(versions);
        const kept = texts.filter((_, index) => !spare.includes(versions[index]));
        expect(new Set(kept.join("\n").split("\n"))).toEqual(new Set(texts.join("\n").split("\n")));
      }),
      { seed: 12, numRuns: 50 },
    );
  });
});

describe("an export", () => {
  test("carries bytes, long texts and history, and importing it twice adds nothing", async () => {
    const [store, other] = [createWorkStore(), createWorkStore()];
    const value = { data: Uint8Array.of(0, 255), text: "é".repeat(20_000) };
    store.edit("a", value);
    store.replace({ a: { ...value, more: 1 } }, "open");
    const backup = await exportOf(store);
    await importBackup(other, backup, "work.json");
    await importBackup(other, backup, "work.json");
    expect([other.get("a"), await historyOf(other, "a")]).toEqual([{ ...value, more: 1 }, [value]]);
  });

  test("of diverged work leaves the later value, and the other in the history, on either side", async () => {
    const [early, late] = [createWorkStore(), createWorkStore()];
    early.edit("a", "early");
    vi.advanceTimersByTime(1000);
    late.edit("a", "late");
    const [fromEarly, fromLate] = [await exportOf(early), await exportOf(late)];
    await importBackup(early, fromLate, "late.json");
    await importBackup(late, fromEarly, "early.json");
    for (const store of [early, late])
      expect([store.get("a"), await historyOf(store, "a")]).toEqual(["late", ["early"]]);
    await undoLast(early);
    expect(early.get("a")).toBe("early");
  });

  test("with a damaged project leaves the sound one in the list", async () => {
    const store = createWorkStore();
    const saved = { name: "A", project: projectOf("int a;") };
    store.edit("project/a", saved);
    await importBackup(
      store,
      { items: [{ key: "project/a", value: {}, time: Date.now() + 1 }], versions: [] },
      "work.json",
    );
    expect(store.get("project/a")).toEqual(saved);
  });

  test("brings back a project that was deleted since", async () => {
    const store = createWorkStore();
    store.edit("project/a", { name: "A" });
    const backup = await exportOf(store);
    vi.advanceTimersByTime(1000);
    store.edit("project/a", { name: "A", deleted: true });
    await importBackup(store, backup, "work.json");
    expect(store.get("project/a")).toEqual({ name: "A" });
  });

  test.each([
    ["{}", "notBackup"],
    ['{"format":"warpscope-work","version":2}', "newerBackup"],
    [
      '{"format":"warpscope-work","version":1,"items":[{"key":"a","time":1e99,"value":1}],"versions":[],"parts":[]}',
      "notBackup",
    ],
    [
      '{"format":"warpscope-work","version":1,"items":[{"key":"a","time":1,"value":{"\\u0000part":"0"}}],"versions":[],"parts":[]}',
      "notBackup",
    ],
  ])("%s is refused", (text, reason) => expect(readBackup(text)).toBe(reason));
});

describe("a saved project", () => {
  test("is passed over if a path leaves it, and opens if only a setting is damaged", () => {
    expect(projects.parse({ name: "A", project: projectOf("", "../a.cu") })).toBeUndefined();
    const saved = { name: "A", project: projectOf("int a;") };
    expect(projects.parse({ ...saved, tool: "?", seed: -1, breakpoints: 7 })).toEqual(saved);
  });

  test("is made of a version 1 draft, whole", () => {
    const text = draftV1["warpscope.playground.draft"];
    const { version: _version, source, fileName, ...settings } = JSON.parse(text);
    expect(projects.parse(readOldDraft(text))).toEqual({
      name: fileName,
      project: projectOf(source, fileName),
      ...settings,
    });
    expect(readOldDraft("{ cut of").project).toEqual(projectOf("{ cut of"));
  });

  test("opens whole from an export of format 1, also with a BOM and CRLF", async () => {
    const text = readFileSync(new URL("fixtures/work-export-v1.json", import.meta.url), "utf8");
    const store = createWorkStore();
    await importBackup(store, readBackup(`\uFEFF${text.replaceAll("\n", "\r\n")}`) as Backup, "work.json");
    const [[id, saved]] = Object.entries(projects.all(store.state.getState()));
    expect(saved).toMatchObject({
      name: "main.cu",
      args: "7",
      breakpoints: [{ file: "main.cu", line: 2, enabled: true }],
      project: { files: { "twice.h": "inline int twice(int n) { return 2 * n; }\n", "n.bin": Uint8Array.of(21, 0) } },
    });
    expect(JSON.stringify(await historyOf(store, projects.key(id)))).toContain("the first try");
  });
});
