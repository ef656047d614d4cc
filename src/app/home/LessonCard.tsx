import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { LessonOutline } from "../../course/outline.ts";
import { useTexts } from "../i18n/texts.ts";
import { Markdown } from "../lesson/Markdown.tsx";
import type { LessonProgress } from "../lesson/progress.ts";
import { useLessonText } from "../lesson/use-lesson-text.ts";
import type { Place } from "./place.ts";
import { PlaceLink } from "./PlaceLink.tsx";
import { homeTexts } from "./texts.ts";

interface LessonCardProps {
  readonly lesson: LessonOutline;
  readonly progress: LessonProgress;
  readonly label: string;
  readonly to: Place;
}

export function LessonCard({ lesson, progress, label, to }: LessonCardProps): ReactNode {
  const t = useTexts(homeTexts);
  const text = useLessonText();
  const { done, count, complete } = progress;
  return (
    <li className="lesson-card" data-complete={complete}>
      <p className="lesson-card-label">
        <strong>{label}</strong>
        {lesson.minutes && t("minutes", { minutes: lesson.minutes })}
      </p>
      <h3>
        <PlaceLink to={to}>{text(lesson.title)}</PlaceLink>
      </h3>
      {lesson.summary && <Markdown text={lesson.summary} />}
      <div className="lesson-card-steps" aria-hidden>
        {done.map((isDone, index) => (
          <span key={index} data-done={isDone} />
        ))}
      </div>
      <p className="lesson-card-state">
        {complete && <CircleCheck aria-hidden />}
        {complete
          ? t("complete")
          : count > 0
            ? t("stepsDone", { done: count, count: done.length })
            : t("steps", { count: done.length })}
      </p>
    </li>
  );
}
