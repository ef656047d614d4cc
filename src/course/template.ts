import lesson from "./template/lesson.json?raw";
import solution from "./template/solution.cu?raw";
import starter from "./template/starter.cu?raw";
import text from "./template/text.md?raw";

/** The lesson that `lesson new` and the Author page start from. */
export const TEMPLATE_FILES: Readonly<Record<string, string>> = {
  "lesson.json": lesson,
  "starter.cu": starter,
  "solution.cu": solution,
  "text.md": text,
};
