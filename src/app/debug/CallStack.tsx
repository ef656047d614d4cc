import type { ReactNode } from "react";
import type { DebugState } from "../../debugger/state.ts";
import { useSpellLine } from "../findings/use-spell-line.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand } from "./commands.ts";
import { Section } from "./Section.tsx";
import { revealFrame } from "./following.ts";
import { debugTexts } from "./texts.ts";

export function CallStack({ state: { stack, selectedFrame } }: { readonly state: DebugState }): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const spellLine = useSpellLine();
  return (
    <Section title={t("stack")}>
      <ol className="places">
        {stack.map((frame, depth) => (
          <li key={depth}>
            <button
              type="button"
              aria-current={depth === selectedFrame}
              title={`${frame.function}(${frame.arguments})`}
              onClick={() => void debugCommand(workbench, `frame ${depth}`).then(() => revealFrame(workbench))}
            >
              <code>
                <strong>{frame.function}</strong>
                <span className="muted">({frame.arguments})</span>
              </code>{" "}
              <span>{t("line", { line: spellLine(frame) })}</span>
            </button>
          </li>
        ))}
      </ol>
    </Section>
  );
}
