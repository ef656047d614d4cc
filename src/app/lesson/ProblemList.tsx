import type { ReactNode } from "react";
import type { Problem } from "../../course/problem.ts";
import { Prose } from "../widgets/Prose.tsx";
import "./problems.css";

interface ProblemListProps {
  readonly problems: readonly Problem[];
  /** Makes each place a button. */
  readonly onPick?: (problem: Problem) => void;
}

export function ProblemList({ problems, onPick }: ProblemListProps): ReactNode {
  return (
    <ul className="problems">
      {problems.map((problem, index) => {
        const place = <code>{`${problem.file}:${problem.line}:${problem.column} ${problem.field}`.trim()}</code>;
        return (
          <li key={index}>
            {onPick ? (
              <button type="button" onClick={() => onPick(problem)}>
                {place}
              </button>
            ) : (
              place
            )}
            <p>
              <Prose text={problem.message} />
            </p>
          </li>
        );
      })}
    </ul>
  );
}
