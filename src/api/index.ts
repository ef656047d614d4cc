export { grade, loadExercises } from "./grade.ts";
export { profile, run } from "./run.ts";
