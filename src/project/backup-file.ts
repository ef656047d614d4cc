// The file that holds all saved work with its history. The page imports it, and `lesson grade` reads answers from it.
import * as z from "zod/mini";
import { contentSchema } from "./json-schema.ts";
import { contentFromJson } from "./json.ts";
import { withParts } from "./parts.ts";
import type { FileContent } from "./project.ts";

export const BACKUP_HEADING = { format: "warpscope-work", version: 1 } as const;

/** What `Date` can show. */
export const timeSchema = z.number().check(z.gte(0), z.lte(8.64e15));

const headingSchema = z.object({ format: z.literal(BACKUP_HEADING.format), version: z.number() });
const backupSchema = z.object({
  items: z.array(z.object({ key: z.string(), value: z.unknown(), time: timeSchema })),
  versions: z.array(z.object({ id: z.string(), key: z.string(), value: z.optional(z.unknown()), change: z.unknown() })),
  parts: z.array(contentSchema),
});

/** The values are unchecked. */
export interface BackupFile<Change> {
  readonly items: readonly { readonly key: string; readonly value: unknown; readonly time: number }[];
  readonly versions: readonly {
    readonly id: string;
    readonly key: string;
    readonly value: unknown;
    readonly change: Change;
  }[];
}

/** `changeSchema` checks the record of why each earlier version was kept. */
export function readBackupFile<Change>(
  text: string,
  changeSchema: z.ZodMiniType<Change>,
): BackupFile<Change> | "notBackup" | "newerBackup" {
  try {
    const json: unknown = JSON.parse(text.replace(/^\uFEFF/, ""));
    if (headingSchema.parse(json).version > BACKUP_HEADING.version) return "newerBackup";
    const { items, versions, parts } = backupSchema.parse(json);
    const contents = new Map(parts.map((part, index) => [String(index), contentFromJson(part)]));
    const partOf = (id: string): FileContent => {
      if (!contents.has(id)) throw new RangeError(`There is no part ${id}.`);
      return contents.get(id)!;
    };
    return {
      items: items.map((item) => ({ ...item, value: withParts(item.value, partOf) })),
      versions: versions.map(({ value, change, ...version }) => ({
        ...version,
        value: withParts(value, partOf),
        change: changeSchema.parse(change),
      })),
    };
  } catch {
    return "notBackup";
  }
}
