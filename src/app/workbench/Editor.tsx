import { lazy, type ReactNode, useState } from "react";
import { PlainEditor } from "../plain-editor/PlainEditor.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";

const MonacoEditor = lazy(() => import("../editor/MonacoEditor.tsx"));

/** Monaco does not support touch keyboards, and has no room on a phone. */
const PLAIN = "(hover: none) and (pointer: coarse), (width < 30rem)";

/** The plain editor also stands in while Monaco loads, and if it fails to. */
export function Editor({ autoFocus }: { readonly autoFocus?: boolean }): ReactNode {
  const [plain] = useState(() => matchMedia(PLAIN).matches);
  if (plain) return <PlainEditor autoFocus={autoFocus} />;
  return (
    <LazyPart fallback={<PlainEditor autoFocus={autoFocus} />} substitute={<PlainEditor />}>
      <MonacoEditor autoFocus={autoFocus} />
    </LazyPart>
  );
}
