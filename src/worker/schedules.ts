import type { RunRequest } from "../engine/result.ts";
import { type ScheduleOutcome, trySchedules } from "../engine/schedules.ts";
import { jobs, pace } from "./pacing.ts";
import type { Progress } from "./report.ts";

export const scheduleService = {
  /** Gives nothing if it is stopped. */
  async trySchedules(
    request: RunRequest,
    onProgress: (progress: Progress) => void,
  ): Promise<ScheduleOutcome[] | undefined> {
    const slices = trySchedules(request);
    let slice = slices.next();
    await pace(
      () => (slice = slice.done ? slice : slices.next()).done === true,
      jobs.next(),
      () => !slice.done && onProgress(slice.value.run),
    );
    return slice.done ? slice.value : undefined;
  },
};
