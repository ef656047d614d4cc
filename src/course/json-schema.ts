import * as z from "zod";
import { courseSchema } from "./schema.ts";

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

/** With `anyOf`, an editor would judge a lesson that has an error by whichever alternative has fewer. */
const byField = (field: string, withIt: object, without: object): object => ({
  if: { type: "object", required: [field] },
  // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's own word.
  then: withIt,
  else: without,
});

/** The format as authors write it, for their editors. Published as `lesson.schema.json`. */
export function lessonJsonSchema(): object {
  const options = { io: "input", target: "draft-7" } as const;
  const { $schema, definitions: generated, ...course } = z.toJSONSchema(courseSchema, options);
  const { content, lesson, ...others } = generated as Record<string, object>;
  const definitions = {
    ...others,
    content: { anyOf: [content, FILE_REFERENCE] },
    lesson: byField("file", FILE_REFERENCE, lesson),
  };
  const either = byField("lessons", course, { $ref: "#/definitions/lesson" });
  return { $schema, title: "A Warpscope lesson or course", ...either, definitions };
}

export function fieldNames(): string[] {
  const names = new Set<string>();
  JSON.stringify(lessonJsonSchema(), (key, value: object) => {
    if (key === "properties") for (const name of Object.keys(value)) names.add(name);
    return value;
  });
  return [...names];
}
