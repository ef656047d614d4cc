import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { timelineTexts } from "./texts.ts";

const KEYS = [
  { name: "Running" },
  { name: "Masked" },
  { name: "Waiting" },
  { name: "Stranded" },
  { name: "Exited" },
  { name: "Arrived", Icon: Check },
  { name: "Missing", Icon: X },
] as const;

export function Legend(): ReactNode {
  const t = useTexts(timelineTexts);
  return (
    <ul className="legend" aria-label={t("legend")}>
      {KEYS.map((key) => (
        <li key={key.name}>
          <span className="legend-swatch" data-key={key.name}>
            {"Icon" in key && <key.Icon aria-hidden />}
          </span>
          {t(`legend${key.name}`)}
        </li>
      ))}
    </ul>
  );
}
