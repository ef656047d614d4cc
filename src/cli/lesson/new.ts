import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { lessonJsonSchema } from "../../course/json-schema.ts";
import { TEMPLATE_FILES } from "../../course/template.ts";
import { say } from "./say.ts";

const schemaText = (): string => `${JSON.stringify(lessonJsonSchema(), null, 2)}\n`;

export function printSchema(): void {
  process.stdout.write(schemaText());
}

export function newLesson(folder: string): void {
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).length > 0) throw new Error(say("notEmpty", { folder }));
  const words = basename(resolve(folder))
    .slice(0, 64)
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const files = {
    ...TEMPLATE_FILES,
    "lesson.json": TEMPLATE_FILES["lesson.json"].replace("my-lesson", words?.join("-") ?? "my-lesson"),
    "lesson.schema.json": schemaText(),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  console.log(say("created", { folder }));
}
