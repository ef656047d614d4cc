import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { authored, AUTHOR_KEY, migrateAuthorFiles } from "../../src/app/author/draft.ts";
import { claimOldWork, importWork, workToOffer, workToExport } from "../../src/app/home/carry-over.ts";
import { migrateOpenedFiles, openedFiles } from "../../src/app/home/opened.ts";
import { presentWork } from "../../src/app/lesson/course-work.ts";
import { openCourseWork, resetLessons } from "../../src/app/lesson/saved-work.ts";
import { importBackup } from "../../src/app/storage/backup.ts";
import { createWorkStore } from "../../src/app/storage/store.ts";
import { fingerprint } from "../../src/course/fingerprint.ts";
import { readProgressFile } from "../../src/course/progress-file.ts";
import { refiled, workId, workOn } from "../../src/course/work.ts";
import { load, V1 } from "../course/sample.ts";

const fixture = (name) => readFileSync(join(V1, name), "utf8");
const OLD_KEYS = JSON.parse(fixture("local-storage.json"));
const OLD_WORK = readProgressFile(fixture("progress.json"));
const { material: lesson } = await load();
const here = { lesson: "reverse", origin: "url:/a.json", whole: lesson };
const ID = workId(here, "intro");

function openWith(keys = {}) {
  const storage = { ...keys };
  Object.setPrototypeOf(storage, { getItem: (key) => storage[key] ?? null, removeItem: (key) => delete storage[key] });
  vi.stubGlobal("localStorage", storage);
  return openCourseWork(createWorkStore());
}

const draft = (code, time) => ({ answer: { code }, starter: fingerprint("starter"), time });
const drafts = (value) => ({ drafts: { [ID]: value }, steps: {} });
const history = async ({ store }) => (await store.versions(`draft/${ID}`)).map(({ value }) => value.answer.code);

test("every key of version 1 is copied whole, and then removed", async () => {
  const work = openWith(OLD_KEYS);
  migrateOpenedFiles(work.store);
  migrateAuthorFiles(work.store);
  expect(presentWork(work)).toEqual(OLD_WORK);
  expect(authored.parse(work.store.get(AUTHOR_KEY))).toEqual(JSON.parse(OLD_KEYS["warpscope.author.files.v1"]));
  const [{ id, ...file }] = JSON.parse(OLD_KEYS["warpscope.course.opened.v1"]);
  expect(openedFiles.all(work.store.state.getState())).toEqual({ [id]: file });
  await vi.waitFor(() => expect(Object.keys(localStorage)).toEqual([]));
});

test("work of version 1 goes to its lesson once, and not to another with the same id", () => {
  const work = openWith(OLD_KEYS);
  const steps = lesson.steps.with(0, { ...lesson.steps[0], code: "other" });
  const other = { lesson: "reverse", origin: "file:Other", whole: { ...lesson, steps } };
  claimOldWork(work, [here, other]);
  expect(workToExport(work)).toEqual(workOn(OLD_WORK, { ...here, origin: "" }, here));
  expect(workToOffer(work, other, "Other").origin).toBe(here.origin);
  resetLessons(work, [here], "");
  claimOldWork(work, [here]);
  expect(workToExport(work)).toEqual({ drafts: {}, steps: {} });

  importWork(work, OLD_WORK, [], "old.json");
  claimOldWork(work, [other]);
  expect(Object.keys(workToExport(work).drafts)).toEqual([workId(other, "intro")]);
});

test("a lesson with the template's id gets work of version 1 only if that grew from its code", () => {
  const work = openWith();
  importWork(
    work,
    refiled(OLD_WORK, ({ step }) => `my-lesson/${step}@`),
    [],
    "old.json",
  );
  const whole = { ...lesson, steps: lesson.steps.with(0, { ...lesson.steps[0], code: "other" }) };
  claimOldWork(work, [
    { lesson: "my-lesson", origin: "file:Other", whole },
    { lesson: "my-lesson", origin: "file:Mine", whole: lesson },
  ]);
  expect(Object.keys(workToExport(work).drafts)).toEqual(["my-lesson/intro@file:Mine"]);
});

const IMPORTS = {
  progress: (work, theirs) => importWork(work, drafts(theirs), [here], "theirs.json"),
  everything: ({ store }, value) =>
    importBackup(store, { items: [{ key: `draft/${ID}`, value, time: 1 }], versions: [] }, "theirs.json"),
};

test.each(
  Object.keys(IMPORTS).flatMap((kind) => [
    [kind, draft("starter", 2), draft("fix", 1), "fix"],
    [kind, draft("fix", 1), draft("starter", 2), "fix"],
    [kind, draft("fix", 1), draft("later", 2), "later"],
    [kind, draft("later", 2), draft("fix", 1), "later"],
  ]),
)("an import of %s with %j here and %j there loses no fix", async (kind, mine, theirs, shown) => {
  const work = openWith();
  work.store.edit(`draft/${ID}`, mine);
  await IMPORTS[kind](work, theirs);
  expect(presentWork(work).drafts[ID].answer.code).toBe(shown);
  expect([shown, ...(await history(work))]).toContain("fix");
});

test("an import undoes no step", () => {
  const work = openWith();
  const steps = (record) => ({ drafts: {}, steps: { [ID]: record } });
  importWork(work, steps({ hints: [0], time: 2 }), [here], "a.json");
  importWork(work, steps({ done: true, accepted: { code: "ok" }, time: 1 }), [here], "b.json");
  expect(presentWork(work).steps[ID]).toEqual({ done: true, accepted: { code: "ok" }, hints: [0], time: 2 });
});
