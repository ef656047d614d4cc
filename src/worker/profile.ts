import type { RunRequest } from "../engine/result.ts";
import type { Profile } from "../profiler/model.ts";
import { Profiler } from "../profiler/profiler.ts";
import type { Progress, RunReport } from "./report.ts";
import { finish, record } from "./runs.ts";

export const profileService = {
  /** An ordinary run, which the profiler watches too. */
  async profile(
    request: RunRequest,
    onProgress: (progress: Progress) => void,
  ): Promise<{ report: RunReport; profile: Profile }> {
    const profiler = new Profiler();
    const report = await finish(record(request, [profiler]), onProgress);
    return { report, profile: profiler.profile() };
  },
};
