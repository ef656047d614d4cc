import type { Renderer } from "../engine/render.ts";
import type { Message } from "../ir/message.ts";

export type FieldPath = readonly (string | number)[];

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** "steps[2].task.cases", within `file`. Empty for the file as a whole. */
  readonly field: string;
}

/** Something wrong with a lesson. Plain data. */
export interface Problem extends Place {
  readonly message: Message;
}

/** A problem whose place in the files is yet to be looked up. */
export interface FieldProblem {
  readonly path: FieldPath;
  readonly message: Message;
}

export function fieldName(path: FieldPath): string {
  return path.map((key, at) => (typeof key === "number" ? `[${key}]` : at === 0 ? key : `.${key}`)).join("");
}

/** As compilers write it, so that editors can jump there. */
export function describePlace({ file, line, column, field }: Place): string {
  return `${file}:${line}:${column}: ${field && `${field}: `}`;
}

export function describeProblem(problem: Problem, render: Renderer): string {
  return describePlace(problem) + render(problem.message);
}
