import * as z from "zod/mini";
import { guessBuild } from "../../project/guess-build.ts";
import { contentFromJson } from "../../project/json.ts";
import { contentSchema, projectSchema } from "../../project/json-schema.ts";
import { isProjectPath, isWithinLimits } from "../../project/limits.ts";
import { contentOf, fileIn, type Project } from "../../project/project.ts";

const sentSchema = z.extend(z.partial(projectSchema), {
  files: z.record(z.string().check(z.refine(isProjectPath)), z.union([z.instanceof(Uint8Array), contentSchema])),
});

/** The `project` of a host page's message, or nothing if it is none. What it leaves out of the build is guessed. */
export function readSentProject(value: unknown): Project | undefined {
  const sent = sentSchema.safeParse(value).data;
  if (!sent) return undefined;
  const entries = Object.entries(sent.files).map(([path, given]) => {
    const content = given instanceof Uint8Array ? given : contentFromJson(given);
    return [path, typeof content === "string" ? content : contentOf(content)] as const;
  });
  const files = Object.fromEntries(entries);
  if (entries.length === 0 || !isWithinLimits({ files })) return undefined;
  const base: Project = sent.units ? { files, units: sent.units, options: [] } : guessBuild(files);
  const { options = base.options, unitOptions = base.unitOptions } = sent;
  const hasUnits = base.units.length > 0 && base.units.every((unit) => fileIn(base, unit) !== undefined);
  return hasUnits ? { ...base, options, ...(unitOptions && { unitOptions }) } : undefined;
}
