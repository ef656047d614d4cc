import { type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { bindLiveDiagnostics } from "../editor/live-diagnostics.ts";
import { useLanguage } from "../i18n/language.ts";
import { PlainEditor } from "../plain-editor/PlainEditor.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { useWorkbench } from "./context.ts";

/** Monaco does not support touch keyboards, and has no room on a phone. */
const PLAIN = "(hover: none) and (pointer: coarse), (width < 30rem)";

let MonacoEditor: typeof import("../editor/MonacoEditor.tsx").default | undefined;

interface EditorProps {
  readonly autoFocus?: boolean;
}

/** The plain editor also stands in while Monaco loads, and stays if that fails. Either way, typing goes on where it was. */
export function Editor({ autoFocus }: EditorProps): ReactNode {
  const workbench = useWorkbench();
  const [plain] = useState(() => matchMedia(PLAIN).matches);
  const [monaco, setMonaco] = useState(() => !plain && MonacoEditor && <MonacoEditor autoFocus={autoFocus} />);
  const field = useRef<HTMLTextAreaElement>(null);

  useEffect(() => bindLiveDiagnostics(workbench), [workbench]);

  useEffect(() => {
    async function takeOver(): Promise<void> {
      // Monaco reads its own texts, such as those of Find, once as it loads.
      if (useLanguage.getState() === "de") await import("monaco-editor/nls/lang/de");
      const Loaded = (MonacoEditor = (await import("../editor/MonacoEditor.tsx")).default);
      const typing = field.current;
      if (!typing) return;
      const focused = typing === document.activeElement;
      // A caret that has not moved must not scroll Monaco away from the selected finding.
      const moved = focused && typing.selectionEnd > 0;
      const selected = moved ? ([typing.selectionStart, typing.selectionEnd] as const) : undefined;
      // At once, so that no key falls between the two editors.
      flushSync(() => setMonaco(<Loaded autoFocus={focused} selected={selected} />));
    }
    // The page reports a chunk that does not load.
    if (!plain) takeOver().catch(() => {});
  }, [plain]);

  if (!monaco) return <PlainEditor autoFocus={autoFocus} field={field} />;
  return <LazyPart substitute={<PlainEditor />}>{monaco}</LazyPart>;
}
