import type { ReactNode } from "react";
import type { Severity } from "../../ir/message.ts";
import { useTexts } from "../i18n/texts.ts";
import { TONE_ICONS } from "../widgets/Notice.tsx";
import { widgetTexts } from "../widgets/texts.ts";

export function SeverityIcon({ severity }: { readonly severity: Severity }): ReactNode {
  const Icon = TONE_ICONS[severity];
  return <Icon className="severity-icon" role="img" aria-label={useTexts(widgetTexts)(severity)} />;
}
