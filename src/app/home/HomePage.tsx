import { ArrowRight, SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { builtInCourse } from "virtual:course-outline";
import { useStore } from "zustand";
import type { CourseOutline } from "../../course/outline.ts";
import { useTexts } from "../i18n/texts.ts";
import { workIn, type CourseWork } from "../lesson/course-work.ts";
import { Markdown } from "../lesson/Markdown.tsx";
import { progressOf } from "../lesson/progress.ts";
import { useLessonText } from "../lesson/use-lesson-text.ts";
import { WorkNotices } from "../lesson/WorkNotices.tsx";
import { BarrierSketch } from "./BarrierSketch.tsx";
import type { Claimant } from "./carry-over.ts";
import { LessonCard } from "./LessonCard.tsx";
import { OtherLessons } from "./OtherLessons.tsx";
import { placeOfLesson, type Place } from "./place.ts";
import { PlaceLink } from "./PlaceLink.tsx";
import { homeTexts } from "./texts.ts";
import { useTitle } from "./use-title.ts";
import { YourWork } from "./YourWork.tsx";
import "./home.css";

interface HomePageProps {
  readonly course: CourseOutline;
  /** This page's own place. */
  readonly home: Place;
  readonly work: CourseWork;
  /** In the course's order. */
  readonly lessons: readonly Claimant[];
}

export function HomePage({ course, home, work, lessons }: HomePageProps): ReactNode {
  const t = useTexts(homeTexts);
  const text = useLessonText();
  const saved = workIn(work, useStore(work.store.state));
  const isBuiltIn = course === builtInCourse;
  useTitle(isBuiltIn ? undefined : text(course.title));

  const all = [...course.lessons, ...course.casebook].map((lesson, index) => ({
    lesson,
    ...progressOf(lesson, lessons[index].origin, saved),
  }));
  const open = all.filter(({ complete }) => !complete);
  const next = open.toSorted((a, b) => b.time - a.time).at(0);
  const cards = (from: number, to?: number): ReactNode =>
    all
      .slice(from, to)
      .map(({ lesson, ...progress }, index) => (
        <LessonCard
          key={lesson.id}
          lesson={lesson}
          progress={progress}
          to={placeOfLesson(home, lesson.id)}
          label={t(from === 0 ? "lessonNumber" : "caseNumber", { number: index + 1 })}
        />
      ));

  return (
    <div className="home">
      <div className="home-column">
        <div className="hero">
          <div>
            <h2>{isBuiltIn ? t("headline") : <Markdown text={course.title} inline />}</h2>
            {isBuiltIn ? <p>{t("pitch")}</p> : course.summary && <Markdown text={course.summary} />}
            <div className="hero-actions">
              {next && (
                <PlaceLink
                  to={placeOfLesson(home, next.lesson.id)}
                  className="button"
                  data-variant="primary"
                  title={text(next.lesson.title)}
                >
                  {t(all.some(({ started }) => started) ? "continue" : "start")}
                  <ArrowRight aria-hidden />
                </PlaceLink>
              )}
              <a href="?playground" className="button" data-variant={next ? "outlined" : "primary"}>
                <SquareTerminal aria-hidden />
                {t("openPlayground")}
              </a>
            </div>
          </div>
          {isBuiltIn && <BarrierSketch />}
        </div>

        <section aria-labelledby="home-lessons">
          <div className="home-heading">
            <h2 id="home-lessons">{isBuiltIn ? text(course.title) : t("lessons")}</h2>
            <p className="home-tally">{t("completed", { done: all.length - open.length, total: all.length })}</p>
            {isBuiltIn && course.summary && <p>{text(course.summary)}</p>}
          </div>
          <ol className="lesson-cards">{cards(0, course.lessons.length)}</ol>
        </section>

        {course.casebook.length > 0 && (
          <section aria-labelledby="home-casebook">
            <div className="home-heading">
              <h2 id="home-casebook">{t("casebook")}</h2>
              <p>{t("casebookAbout")}</p>
            </div>
            <ol className="lesson-cards">{cards(course.lessons.length)}</ol>
          </section>
        )}

        <div className="home-panels">
          <YourWork work={work} lessons={lessons} title={text(course.title)} />
          <OtherLessons store={work.store} />
        </div>
        <div className="home-notices">
          <WorkNotices store={work.store} />
        </div>
      </div>
    </div>
  );
}
