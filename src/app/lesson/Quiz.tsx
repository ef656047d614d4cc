import { Check, X } from "lucide-react";
import { useId, type ReactNode } from "react";
import type { QuizTask, Step } from "../../course/schema.ts";
import { useTexts } from "../i18n/texts.ts";
import { choicesMade, choose, isAnswered } from "./actions.ts";
import { useRecord, useSession } from "./context.tsx";
import { Markdown } from "./Markdown.tsx";
import { lessonTexts } from "./texts.ts";
import "./questions.css";

interface QuizProps {
  readonly step: Step;
  readonly task: QuizTask;
}

export function Quiz({ step, task }: QuizProps): ReactNode {
  const made = choicesMade(task, useRecord(step));
  return made.map((choices, index) => <Question key={index} step={step} task={task} index={index} made={choices} />);
}

function Question({
  step,
  task,
  index,
  made,
}: QuizProps & { readonly index: number; readonly made: readonly number[] }): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const id = useId();
  const question = task.questions[index];
  const answered = isAnswered(task, index, made);
  return (
    <div className="question" role="group" aria-labelledby={id}>
      <div id={id} className="question-text">
        <Markdown text={question.text} />
      </div>
      {question.choices.map(({ text, correct, why }, choice) => {
        const shown = made.includes(choice) || (answered && correct);
        const Mark = correct ? Check : X;
        return (
          <div key={choice} className="choice" data-tone={shown ? (correct ? "success" : "error") : undefined}>
            <button
              type="button"
              aria-pressed={made.includes(choice)}
              onClick={() => choose(session, step, task, index, choice)}
            >
              <span className="choice-mark" aria-hidden>
                {shown ? <Mark /> : String.fromCharCode(65 + (choice % 26))}
              </span>
              <span>
                <Markdown text={text} inline />
              </span>
            </button>
            <div aria-live="polite">
              {shown && (
                <div className="choice-why">
                  <strong>{t(correct ? "right" : "notRight")}</strong>
                  <Markdown text={why} />
                </div>
              )}
            </div>
          </div>
        );
      })}
    </div>
  );
}
