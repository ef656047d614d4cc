import { useEffect, useRef, useState } from "react";
import { lessonsOf } from "../../course/lesson.ts";
import type { Loaded } from "../../course/load.ts";
import { AUTHOR_PREVIEW } from "../../course/origin.ts";
import type { Lesson } from "../../course/schema.ts";
import type { CourseWork } from "../lesson/course-work.ts";
import { loadFiles, type Files } from "../lesson/load-material.ts";
import { createLessonSession, currentStep, RECAP, type LessonSession } from "../lesson/session.ts";

/** After the last keystroke, in milliseconds. */
const PAUSE = 200;

interface Preview {
  /** What `loaded` was made from. */
  readonly files?: Files;
  readonly loaded?: Loaded;
  /** On the last version that was valid. */
  readonly session?: LessonSession;
}

/** The preview turns to the step that was edited, and otherwise stays where it is. */
function sessionAfter(before: LessonSession | undefined, lesson: Lesson, work: CourseWork): LessonSession {
  const options = { work, origin: AUTHOR_PREVIEW, workbench: before?.workbench };
  if (before?.lesson.id !== lesson.id) return createLessonSession(lesson, { ...options, step: lesson.steps[0].id });
  const known = new Set(before.lesson.steps.map((step) => JSON.stringify(step)));
  const edited = lesson.steps.find((step) => !known.has(JSON.stringify(step)));
  const recapEdited = JSON.stringify(lesson.recap) !== JSON.stringify(before.lesson.recap);
  const step = edited?.id ?? (recapEdited ? RECAP : (currentStep(before)?.id ?? RECAP));
  return createLessonSession(lesson, { ...options, step });
}

/** `lessonId` chooses among the lessons of a course. */
export function usePreview(files: Files, lessonId: string | undefined, work: CourseWork): Preview {
  const [preview, setPreview] = useState<Preview>({});
  const session = useRef<LessonSession>(undefined);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const loaded = await loadFiles(files);
      if (!wanted) return;
      const lessons = "material" in loaded ? lessonsOf(loaded.material) : [];
      const lesson = lessons.find(({ id }) => id === lessonId) ?? lessons.at(0);
      if (lesson) session.current = sessionAfter(session.current, lesson, work);
      setPreview({ files, loaded, session: session.current });
    }, PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [files, lessonId, work]);
  return preview;
}
