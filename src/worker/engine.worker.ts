import { expose } from "comlink";
import type { RunRequest } from "../engine/result.ts";
import { compilationOf } from "./compilations.ts";
import { withDownloads } from "./downloads.ts";
import { lazily } from "./lazy.ts";
import { holdLifeLock } from "./liveness.ts";
import { jobs } from "./pacing.ts";
import { runService } from "./runs.ts";

/** A feature adds its calls here from a file of its own. */
const service = {
  ...runService,
  ...lazily(async () => (await import("./course.ts")).courseService, {
    checkExercise: true,
    proveStep: true,
    handoutOf: true,
  }),
  ...lazily(async () => (await import("./schedules.ts")).scheduleService, {
    demonstrateRace: true,
    viewScheduler: true,
  }),
  ...lazily(async () => (await import("./terminal.ts")).terminalService, { execute: true }),
  ...lazily(async () => (await import("./debug.ts")).debugService, {
    debugOpen: true,
    debugExecute: true,
    debugJump: true,
    debugEvaluate: true,
    debugArrayPage: true,
    debugTouchedElement: true,
    debugNameMoment: true,
    debugClose: true,
  }),
  ...lazily(async () => (await import("./profile.ts")).profileService, { profile: true }),
  ...lazily(async () => (await import("./map.ts")).mapService, {
    mapOpen: true,
    mapLaunchBefore: true,
    mapRaster: true,
    mapTally: true,
    mapElements: true,
    mapFacts: true,
    mapLocate: true,
    mapInspect: true,
    mapSource: true,
  }),
  diagnose: (request: RunRequest) => compilationOf(request).diagnostics,
  ...lazily(async () => (await import("./write-main.ts")).mainService, { writeMain: true }),
  holdLifeLock,
  stop: (): void => void jobs.next(),
};

export type EngineService = typeof service;

expose(withDownloads(service));
