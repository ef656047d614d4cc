import type { ComponentType } from "react";
import type { Finding } from "../../checks/finding.ts";
import { OpenInDebugger } from "../debug/OpenInDebugger.tsx";
import { OtherSchedules } from "../schedules/OtherSchedules.tsx";

/** Something to try next, offered on an open finding. */
export interface FindingAction {
  readonly id: string;
  readonly appliesTo: (finding: Finding) => boolean;
  readonly Action: ComponentType<{ readonly finding: Finding }>;
}

/** Schedules shuffle warps and blocks, but not streams or the host. */
function isRaceInOneLaunch({ picture }: Finding): boolean {
  if (picture?.kind !== "race" || !picture.first.moment) return false;
  return picture.first.moment.launch === picture.second.moment?.launch;
}

export const FINDING_ACTIONS: readonly FindingAction[] = [
  { id: "debug", appliesTo: () => true, Action: OpenInDebugger },
  { id: "schedules", appliesTo: isRaceInOneLaunch, Action: OtherSchedules },
];
