// Work is filed by its lesson's origin. This copies it from one origin to another: by itself where version 1 of the format
// noted none, and at the learner's word where a lesson may have moved or been renamed.
import * as z from "zod/mini";
import { baseFingerprint } from "../../course/answer.ts";
import { AUTHOR_PREVIEW, TEMPLATE_ID, UNKNOWN_ORIGIN } from "../../course/origin.ts";
import { programOf } from "../../course/program.ts";
import type { Lesson } from "../../course/schema.ts";
import {
  entriesOf,
  lastWorkedOn,
  originsOf,
  refiled,
  splitWorkId,
  workId,
  workOn,
  type LessonKey,
  type Work,
} from "../../course/work.ts";
import { presentWork, type CourseWork } from "../lesson/course-work.ts";
import { mergedItems } from "../lesson/saved-work.ts";
import { defineKind } from "../storage/kind.ts";

const carriedSchema = z.object({
  /** The work of unknown origin has been copied, as it was at this time. A reset does not bring it back. */
  until: z.optional(z.number()),
  /** The learner has answered the offer of work from another origin. */
  asked: z.optional(z.boolean()),
});
const carried = defineKind("carried", (value) => carriedSchema.safeParse(value).data);

const carriedTo = ({ store }: CourseWork, key: LessonKey): z.infer<typeof carriedSchema> =>
  carried.get(store.state.getState(), workId(key, "")) ?? {};

function noteCarried(work: CourseWork, key: LessonKey, fields: z.infer<typeof carriedSchema>): void {
  work.store.edit(carried.key(workId(key, "")), { ...carriedTo(work, key), ...fields });
}

/** The ids of the notes on lessons that have got a copy of this id's work of unknown origin. */
function copiesOf({ store }: CourseWork, lesson: string): string[] {
  const notes = Object.entries(carried.all(store.state.getState()));
  return notes.filter(([id, { until }]) => until && splitWorkId(id).lesson === lesson).map(([id]) => id);
}

/** Whether the drafts grew from this lesson's code. */
function fits({ drafts }: Work, lesson: Lesson): boolean {
  return Object.entries(drafts).every(([id, { answer, starter }]) => {
    const step = lesson.steps.find((each) => each.id === splitWorkId(id).step);
    const program = step && programOf(lesson, step);
    return program && baseFingerprint(program, answer) === starter;
  });
}

/** A lesson on show. A built-in one is known only by its outline until it is opened. */
export interface Claimant extends LessonKey {
  readonly whole?: Lesson;
}

/** The first lesson to come has it even if its code has been revised, unless its id is the template's, which many have. */
function mayClaim(work: CourseWork, old: Work, { lesson, whole }: Claimant): boolean {
  return !whole || fits(old, whole) || (lesson !== TEMPLATE_ID && copiesOf(work, lesson).length === 0);
}

export function claimOldWork(work: CourseWork, claimants: readonly Claimant[]): void {
  for (const claimant of claimants) {
    const old = workOn(presentWork(work), { ...claimant, origin: UNKNOWN_ORIGIN }, claimant);
    const until = lastWorkedOn(old);
    if (until <= (carriedTo(work, claimant).until ?? 0) || !mayClaim(work, old, claimant)) continue;
    for (const [key, value] of Object.entries(mergedItems(work, old, undefined))) {
      work.store.keepVersion(key, "import");
      work.store.edit(key, value);
    }
    noteCarried(work, claimant, { until });
  }
}

/** One change. Work of unknown origin goes to the lessons on show, and the rest of it waits for its lesson. */
export function importWork(work: CourseWork, theirs: Work, claimants: readonly Claimant[], fileName: string): void {
  const placed = refiled(theirs, ({ step, ...key }) => {
    const claimant = key.origin === UNKNOWN_ORIGIN && claimants.find(({ lesson }) => lesson === key.lesson);
    const isFree = claimant && !originsOf(theirs, key.lesson).includes(claimant.origin);
    return workId(isFree && mayClaim(work, workOn(theirs, key), claimant) ? claimant : key, step);
  });
  const waiting = [...Object.keys(placed.drafts), ...Object.keys(placed.steps)]
    .map(splitWorkId)
    .filter(({ origin }) => origin === UNKNOWN_ORIGIN);
  const copyAgain = waiting.flatMap(({ lesson }) => copiesOf(work, lesson)).map((id) => [carried.key(id), undefined]);
  work.store.replace({ ...mergedItems(work, placed, fileName), ...Object.fromEntries(copyAgain) }, "import", fileName);
}

/** Without what an author tried in the preview, and without work of unknown origin that its lesson has a copy of. */
export function workToExport(work: CourseWork): Work {
  return refiled(presentWork(work), ({ step, ...key }) => {
    const isCopied = key.origin === UNKNOWN_ORIGIN && copiesOf(work, key.lesson).length > 0;
    return key.origin !== AUTHOR_PREVIEW && !isCopied && workId(key, step);
  });
}

/**
 * Work on a lesson of this id from another origin, until the learner has answered or has a draft here. One with the
 * same title comes first, and then the latest.
 */
export function workToOffer(
  work: CourseWork,
  key: LessonKey,
  title: string,
): { readonly origin: string; readonly title?: string } | undefined {
  const { asked, until } = carriedTo(work, key);
  if (asked || until || Object.keys(workOn(presentWork(work), key).drafts).length > 0) return undefined;
  const all = workToExport(work);
  const others = originsOf(all, key.lesson)
    .filter((origin) => origin !== key.origin)
    .map((origin) => {
      const titles = entriesOf(workOn(all, { ...key, origin })).flatMap(([, entry]) => entry.title ?? []);
      return { origin, title: titles.at(0) };
    });
  return others.find((other) => other.title === title) ?? others.at(0);
}

/** Without an origin, the learner has declined. */
export function answerOffer(work: CourseWork, key: LessonKey, origin?: string): void {
  noteCarried(work, key, { asked: true });
  if (origin === undefined) return;
  const theirs = workOn(presentWork(work), { ...key, origin }, key);
  work.store.replace(mergedItems(work, theirs, undefined), "import");
}
