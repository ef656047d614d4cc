import { type ReactNode, useEffect } from "react";
import { DebugButton } from "../debug/DebugButton.tsx";
import { useDebug } from "../debug/session.ts";

/** The Debug button. `onOpen` is for the editor, which alone has breakpoints and the threads' positions. */
export default function DebugTool({ onOpen }: { readonly onOpen: () => void }): ReactNode {
  const open = useDebug(({ session }) => session !== undefined);
  useEffect(() => {
    if (open) onOpen();
  }, [open, onOpen]);
  return <DebugButton />;
}
