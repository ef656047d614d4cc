import { lazy, type ReactNode, useState } from "react";
import { PlainEditor } from "../editor/PlainEditor.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";

const MonacoEditor = lazy(() => import("../editor/MonacoEditor.tsx"));

/** Monaco does not support touch keyboards, and has no room on a phone. */
const PLAIN = "(hover: none) and (pointer: coarse), (width < 30rem)";

/** The plain editor also stands in while Monaco loads, and if it fails to. */
export function Editor(): ReactNode {
  const [plain] = useState(() => matchMedia(PLAIN).matches);
  if (plain) return <PlainEditor />;
  return (
    <LazyPart fallback={<PlainEditor />} substitute={<PlainEditor />}>
      <MonacoEditor />
    </LazyPart>
  );
}
