import type { RunRequest } from "../engine/result.ts";
import { writeMain } from "../main-writer/write-main.ts";

export const mainService = { writeMain: async (request: RunRequest) => writeMain(request) };
