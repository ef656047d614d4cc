import { quoteWords } from "./arguments.ts";
import type { Project } from "./project.ts";

/** The nvcc commands that build the project, here or on a machine with a GPU. `extraOptions` come first. */
export function buildCommands(project: Project, program: string, extraOptions: readonly string[] = []): string[] {
  const { units, unitOptions = {} } = project;
  const options = [...extraOptions.filter((word) => !project.options.includes(word)), ...project.options];
  const asOperand = (path: string): string => (path.startsWith("-") ? `./${path}` : path);
  const nvcc = (...words: string[]): string => quoteWords(["nvcc", ...words]);
  if (!units.some((unit) => Object.hasOwn(unitOptions, unit)))
    return [nvcc(...options, "-o", program, ...units.map(asOperand))];

  const objects = units.map((unit) => asOperand(`${unit}.o`));
  const compiles = units.map((unit, index) =>
    nvcc(
      ...options,
      ...(Object.hasOwn(unitOptions, unit) ? unitOptions[unit] : []),
      "-c",
      "-o",
      objects[index],
      asOperand(unit),
    ),
  );
  // `-x` would have the objects compiled as sources.
  const linking = options.filter((word, at) => ![word, options[at - 1]].includes("-x"));
  return [...compiles, nvcc(...linking, "-o", program, ...objects)];
}
