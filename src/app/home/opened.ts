// The lessons and courses that were opened from files. An item's id stands in the address, as `?opened=ID`.
import * as z from "zod/mini";
import type { Material } from "../../course/lesson.ts";
import { fileOrigin } from "../../course/origin.ts";
import { packed } from "../../course/pack.ts";
import { parseJson } from "../../course/work-schema.ts";
import { defineKind } from "../storage/kind.ts";
import { migrate } from "../storage/migrate.ts";
import type { WorkStore } from "../storage/store.ts";

const openedSchema = z.object({
  title: z.union([z.string(), z.record(z.string(), z.string())]),
  /** Packed, so that it goes through the loader again, whichever version that then is. */
  json: z.string(),
});

export const openedFiles = defineKind("opened", (value) => openedSchema.safeParse(value).data);

export function migrateOpenedFiles(store: WorkStore): void {
  migrate(store, (oldKey, text) => {
    const list =
      oldKey === "warpscope.course.opened.v1" && parseJson(z.array(z.extend(openedSchema, { id: z.string() })), text);
    return list ? Object.fromEntries(list.map(({ id, ...file }) => [openedFiles.key(id), file])) : undefined;
  });
}

function isCopyOf(json: string, material: Material): boolean {
  try {
    const kept = JSON.parse(json) as Material;
    return kept.id === material.id && fileOrigin(kept) === fileOrigin(material);
  } catch {
    return false;
  }
}

/** Gives its id. A revised copy takes its lesson's place, and the earlier file goes to the history. */
export function keepOpenedFile(store: WorkStore, material: Material, fileName: string): string {
  const all = openedFiles.all(store.state.getState());
  let id = Object.keys(all).find((each) => isCopyOf(all[each].json, material));
  const json = packed(material);
  if (id && all[id].json !== json) store.keepVersion(openedFiles.key(id), "open", fileName);
  for (let number = 1; id === undefined; number++) {
    const candidate = number === 1 ? material.id : `${material.id}.${number}`;
    if (!Object.hasOwn(all, candidate)) id = candidate;
  }
  store.edit(openedFiles.key(id), { title: material.title, json });
  return id;
}
