import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Workbench, WorkbenchState } from "./workbench.ts";

export const WorkbenchContext = createContext<Workbench | undefined>(undefined);

export function useWorkbench(): Workbench {
  const workbench = use(WorkbenchContext);
  if (!workbench) throw new Error("This component needs a WorkbenchContext around it.");
  return workbench;
}

export function useWorkbenchState<Value>(select: (state: WorkbenchState) => Value): Value {
  return useStore(useWorkbench().store, select);
}
