import type { ComponentType } from "react";
import type { Finding } from "../../checks/finding.ts";
import { OtherSchedules } from "../schedules/OtherSchedules.tsx";

/** Something to try next, offered on an open finding. */
export interface FindingAction {
  readonly id: string;
  readonly appliesTo: (finding: Finding) => boolean;
  readonly Action: ComponentType<{ readonly finding: Finding }>;
}

export const FINDING_ACTIONS: readonly FindingAction[] = [
  { id: "schedules", appliesTo: ({ tool }) => tool === "racecheck", Action: OtherSchedules },
];
