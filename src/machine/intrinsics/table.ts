import type { Intrinsics } from "../builtin-site.ts";
import { ATOMICS } from "./atomics.ts";
import { BARRIERS } from "./barrier.ts";
import { THREAD_INTRINSICS } from "./thread.ts";
import { WARP_INTRINSICS } from "./warp-functions.ts";

/** What device code may call that needs more of the machine than a native is given. */
export const INTRINSICS: ReadonlyMap<string, Intrinsics[string]> = new Map(
  Object.entries({ ...THREAD_INTRINSICS, ...BARRIERS, ...WARP_INTRINSICS, ...ATOMICS }),
);
