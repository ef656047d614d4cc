import * as z from "zod";
import { courseSchema, lessonSchema } from "./schema.ts";

const FILE_REFERENCE = {
  type: "object",
  properties: {
    file: {
      type: "string",
      description: "A file in this folder or below it. `text.md#name` is the part under the heading `# name`.",
    },
  },
  required: ["file"],
  additionalProperties: false,
} as const;

/** The format as authors write it, for their editors. Published as `lesson.schema.json`. */
export function lessonJsonSchema(): object {
  const schema = z.toJSONSchema(z.union([lessonSchema, courseSchema]), { io: "input", target: "draft-7" });
  const definitions = schema.definitions as Record<string, object>;
  for (const name of ["content", "lesson"]) definitions[name] = { anyOf: [definitions[name], FILE_REFERENCE] };
  return { title: "A Warpscope lesson or course", ...schema };
}

export function fieldNames(): string[] {
  const names = new Set<string>();
  JSON.stringify(lessonJsonSchema(), (key, value: object) => {
    if (key === "properties") for (const name of Object.keys(value)) names.add(name);
    return value;
  });
  return [...names];
}
