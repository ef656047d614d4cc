import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

interface SectionProps {
  readonly title: string;
  /** Stands beside the title, and is still there when the section is folded. */
  readonly summary?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, summary, children }: SectionProps): ReactNode {
  return (
    <details className="debug-section" aria-label={title} open>
      <summary>
        <ChevronRight aria-hidden />
        <strong>{title}</strong> {summary}
      </summary>
      {children}
    </details>
  );
}
