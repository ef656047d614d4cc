import { LIBRARIES } from "./libraries.generated.ts";
import { LISTED_LIBRARIES } from "./list.generated.ts";

const readHeaders = new Map<string, ReadonlyMap<string, string>>();

/** The text of an optional library's header. Only a library that lists the path is read. */
export function optionalHeader(path: string): string | undefined {
  for (const { name, paths } of LISTED_LIBRARIES) {
    if (!paths.some((listed) => (listed.endsWith("/") ? path.startsWith(listed) : path === listed))) continue;
    const headers = readHeaders.get(name) ?? LIBRARIES.get(name)?.headers();
    if (headers) readHeaders.set(name, headers);
    if (headers?.has(path)) return headers.get(path);
  }
  return undefined;
}
