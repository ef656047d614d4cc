import type { Intrinsics } from "../builtin-site.ts";
import { tableSearch } from "../table-search.ts";
import { ASYNC_COPIES } from "./async-copies.ts";
import { atomics } from "./atomics.ts";
import { BARRIERS } from "./barrier.ts";
import { SHARED_ADDRESSES } from "./shared-addresses.ts";
import { CLUSTER_INTRINSICS } from "./clusters.ts";
import { THREAD_INTRINSICS } from "./thread.ts";
import { warpIntrinsics } from "./warp-functions.ts";

function* tables(): Generator<Intrinsics> {
  yield THREAD_INTRINSICS;
  yield BARRIERS;
  yield atomics();
  yield warpIntrinsics();
  yield CLUSTER_INTRINSICS;
  yield ASYNC_COPIES;
  yield SHARED_ADDRESSES;
}

/** What device code may call that needs more of the machine than a native is given. */
export const findIntrinsic = tableSearch(tables());
