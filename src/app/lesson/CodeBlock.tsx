import { CornerDownRight } from "lucide-react";
import { createContext, use, type ReactNode } from "react";
import { highlight } from "../plain-editor/highlight.ts";
import { useTexts } from "../i18n/texts.ts";
import { lessonTexts } from "./texts.ts";
import "../plain-editor/code-lines.css";

/** Puts a line at the terminal's prompt, where a step has one to hand. */
export const OfferCommand = createContext<((line: string) => void) | undefined>(undefined);

const CUDA = /^(cuda|cu|c|cpp|c\+\+)$/i;
const SHELL = /^(sh|bash|shell|console|gdb)?$/i;

export function CodeBlock({ code, language = "" }: { readonly code: string; readonly language?: string }): ReactNode {
  const t = useTexts(lessonTexts);
  const offer = use(OfferCommand);
  if (offer && SHELL.test(language)) {
    return (
      <div className="code-block commands">
        {code
          .split("\n")
          .filter(Boolean)
          .map((line, index) => (
            <button key={index} type="button" title={t("putInTerminal")} onClick={() => offer(line)}>
              <code>{line}</code>
              <CornerDownRight aria-hidden />
            </button>
          ))}
      </div>
    );
  }
  return (
    <pre className="code-block" tabIndex={0}>
      {CUDA.test(language) ? <Highlighted code={code} /> : code}
    </pre>
  );
}

export function Highlighted({ code }: { readonly code: string }): ReactNode {
  return highlight(code).flatMap((tokens, line) => [
    line > 0 && "\n",
    ...tokens.map(({ kind, text }, at) => (
      <span key={`${line}:${at}`} data-token={kind}>
        {text}
      </span>
    )),
  ]);
}
