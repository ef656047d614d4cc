import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "./Button.tsx";
import { widgetTexts } from "./texts.ts";

interface CopyButtonProps {
  readonly text: string;
  readonly label: string;
  readonly variant?: "primary" | "outlined";
}

/** A page served over plain HTTP has no clipboard, so `text` should also be on screen. */
export function CopyButton({ text, label, variant }: CopyButtonProps): ReactNode {
  const t = useTexts(widgetTexts);
  const [last, setLast] = useState<{ readonly text: string; readonly outcome: "copied" | "notCopied" }>();
  const outcome = last?.text === text ? last.outcome : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "copied" });
    } catch {
      setLast({ text, outcome: "notCopied" });
    }
  }

  return (
    <>
      <Button variant={variant} icon={outcome === "copied" ? Check : Copy} onClick={() => void copy()}>
        {label}
      </Button>
      <span role="status" className="muted">
        {outcome && t(outcome)}
      </span>
    </>
  );
}
