import { writeFileSync } from "node:fs";
import { packed, withoutSolutions } from "../../course/pack.ts";
import { openMaterial } from "./open.ts";
import { settle } from "./settle.ts";

export async function packLesson(path: string, flags: { output?: string; solutions: boolean }): Promise<void> {
  const material = await openMaterial(path);
  const json = packed(flags.solutions ? material : withoutSolutions(material, settle));
  if (flags.output) writeFileSync(flags.output, json);
  else process.stdout.write(json);
}
