import type { ReactNode } from "react";
import { describeMissingFile, type MissingFile } from "../../engine/missing-files.ts";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";

/** A line for each file that the program could not read. */
export function MissingFiles({ files }: { readonly files: readonly MissingFile[] }): ReactNode {
  return files.map((file) => (
    <Notice key={file.path} tone="warning">
      <Prose text={describeMissingFile(file)} />
    </Notice>
  ));
}
