import { ArrowLeft, ArrowRight, Check, Flag } from "lucide-react";
import { lazy, useEffect, useRef, type ReactNode } from "react";
import { useStore } from "zustand";
import { useTexts } from "../i18n/texts.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { CheckButton } from "./CheckButton.tsx";
import { useRecord, useSession, useSessionState, useStep } from "./context.tsx";
import { workIn } from "./course-work.ts";
import { Markdown } from "./Markdown.tsx";
import { progressOf } from "./progress.ts";
import { goToStep } from "./session.ts";
import { StepView } from "./StepView.tsx";
import { lessonTexts } from "./texts.ts";
import { useLessonText } from "./use-lesson-text.ts";
import "./lesson.css";

const Recap = lazy(() => import("./Recap.tsx"));

interface LessonPaneProps {
  /** Only the session's present step, with no way to another. */
  readonly oneStep?: boolean;
  /** Stands before and after the lesson's title. */
  readonly before?: ReactNode;
  readonly after?: ReactNode;
  /** Takes the place of Next at the recap. */
  readonly onward?: ReactNode;
}

/** The lesson's text and tasks, a step at a time. It fills its parent's height. */
export function LessonPane({ oneStep, before, after, onward }: LessonPaneProps): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const { lesson } = session;
  const index = useSessionState((state) => state.index);
  const step = useStep();
  const done = useRecord(step)?.done || !step?.task;
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef({ session, index });

  useEffect(() => {
    const hasTurned = shown.current.session === session && shown.current.index !== index;
    if (hasTurned) heading.current!.focus({ preventScroll: true });
    shown.current = { session, index };
  }, [session, index]);

  return (
    <div className="lesson">
      <div className="lesson-head">
        <div className="lesson-title">
          {before}
          <h2>
            <Markdown text={lesson.title} inline />
          </h2>
          {after}
        </div>
        {!oneStep && <Stepper />}
      </div>
      <div key={index} className="lesson-scroll" tabIndex={0} role="group" aria-label={t("stepText")}>
        <div>
          {step && (
            <p className="step-kind">
              {!oneStep && <span>{t("stepOf", { number: index + 1, count: lesson.steps.length })}</span>}
              <strong>{t(`${step.task?.type ?? "read"}Kind`)}</strong>
            </p>
          )}
          <h3 ref={heading} tabIndex={-1}>
            {step ? <Markdown text={step.title} inline /> : t("recap")}
          </h3>
        </div>
        {step ? (
          <StepView step={step} />
        ) : (
          <LazyPart>
            <Recap />
          </LazyPart>
        )}
      </div>
      <div className="lesson-foot">
        {!oneStep && index > 0 && (
          <IconButton icon={ArrowLeft} label={t("back")} onClick={() => goToStep(session, index - 1)} />
        )}
        <CheckButton />
        {step && !oneStep && (
          <Button variant={done ? "primary" : "quiet"} onClick={() => goToStep(session, index + 1)}>
            {t(done ? "next" : "skip")}
            <ArrowRight aria-hidden />
          </Button>
        )}
        {!step && onward}
      </div>
    </div>
  );
}

function Stepper(): ReactNode {
  const t = useTexts(lessonTexts);
  const text = useLessonText();
  const session = useSession();
  const { steps } = session.lesson;
  const current = useSessionState((state) => state.index);
  const { done, complete } = progressOf(
    session.lesson,
    session.key.origin,
    workIn(session.work, useStore(session.work.store.state)),
  );
  return (
    <nav aria-label={t("steps")} className="stepper">
      {[...done, complete].map((isDone, index) => {
        const step = steps.at(index);
        const args = step && { number: index + 1, title: text(step.title) };
        const label = args ? t(isDone ? "doneStepLabel" : "stepLabel", args) : t("recap");
        return (
          <button
            key={index}
            type="button"
            title={label}
            aria-label={label}
            aria-current={index === current ? "step" : undefined}
            data-done={isDone}
            onClick={() => goToStep(session, index)}
          >
            {!step ? <Flag aria-hidden /> : isDone ? <Check aria-hidden /> : index + 1}
          </button>
        );
      })}
    </nav>
  );
}
