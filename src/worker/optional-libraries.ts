/** The worker's build puts this in the place of library/optional/libraries.generated.ts. */
import type { OptionalLibrary } from "../library/optional/library.ts";

const MODULES = import.meta.glob<Partial<OptionalLibrary>>("../library/optional/*/{headers.generated,natives}.ts");

/** Those that have been fetched. */
export const LIBRARIES: Map<string, OptionalLibrary> = new Map();

export async function fetchLibrary(name: string): Promise<void> {
  const own = Object.keys(MODULES).filter((path) => path.includes(`/optional/${name}/`));
  const modules = await Promise.all(own.map((path) => MODULES[path]()));
  LIBRARIES.set(name, Object.assign({}, ...modules));
}
