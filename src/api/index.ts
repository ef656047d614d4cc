export { grade, loadExercises } from "./grade.ts";
export { run } from "./run.ts";
