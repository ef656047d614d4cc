import type { ProgramInput } from "../library/index.ts";
import { normalizePath } from "../project/paths.ts";
import { bytesOf, fileIn } from "../project/project.ts";
import type { RunOptions, RunRequest } from "./result.ts";

/** All that a program reads besides its arguments. Each thing is read once, so that a replay sees the same. */
export type Surroundings = Omit<ProgramInput, "args">;

export function surroundingsOf(request: RunRequest, { readStdin, disk }: RunOptions): Surroundings {
  const files = new Map<string, Uint8Array | undefined>();
  let stdin: Uint8Array | undefined;
  return {
    environment: request.environment ?? {},
    readStdin: () => (stdin ??= readStdin?.() ?? bytesOf(request.stdin ?? "")),
    readFile(written) {
      const path = normalizePath(written);
      if (!files.has(path)) {
        const content = fileIn(request.project, path);
        files.set(path, content === undefined ? disk?.readData(path) : bytesOf(content));
      }
      return files.get(path);
    },
  };
}
