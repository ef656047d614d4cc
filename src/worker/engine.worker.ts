import { expose } from "comlink";
import type { RunRequest } from "../engine/result.ts";
import { checkSource } from "../engine/run.ts";
import { suggestMain } from "../engine/suggest-main.ts";
import { debugService } from "./debug.ts";
import { courseService } from "./course.ts";
import { holdLifeLock } from "./liveness.ts";
import { jobs } from "./pacing.ts";
import { runService } from "./runs.ts";
import { scheduleService } from "./schedules.ts";
import { terminalService } from "./terminal.ts";

/** A feature adds its calls here from a file of its own. */
const service = {
  ...runService,
  ...courseService,
  ...scheduleService,
  ...terminalService,
  ...debugService,
  diagnose: (request: RunRequest) => checkSource(request),
  writeMain: (request: RunRequest) => suggestMain(request),
  holdLifeLock,
  stop: (): void => void jobs.next(),
};

export type EngineService = typeof service;

expose(service);
