import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { lessonJsonSchema } from "../../course/json-schema.ts";
import { newLessonFiles } from "../../course/template.ts";
import { say } from "./say.ts";

const schemaText = (): string => `${JSON.stringify(lessonJsonSchema(), null, 2)}\n`;

export function printSchema(): void {
  process.stdout.write(schemaText());
}

export function newLesson(folder: string): void {
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).length > 0) throw new Error(say("notEmpty", { folder }));
  const files = { ...newLessonFiles(basename(resolve(folder))), "lesson.schema.json": schemaText() };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  console.log(say("created", { folder }));
}
