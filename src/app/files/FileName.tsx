import type { ReactNode } from "react";
import { SeverityIcon } from "../findings/SeverityIcon.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { severityIn } from "./file-marks.ts";

/** With a mark if the file has errors or findings. */
export function FileName({ path, name }: { readonly path: string; readonly name: string }): ReactNode {
  const severity = useWorkbenchState((state) => severityIn(state, path));
  return (
    <>
      <span className="file-name">{name}</span>
      {severity && (
        <span className="file-mark" data-tone={severity}>
          <SeverityIcon severity={severity} />
        </span>
      )}
    </>
  );
}
