import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface SectionProps {
  readonly title: string;
  readonly className?: string;
  /** Stands beside the title, and is still there when the section is folded. */
  readonly summary?: ReactNode;
  readonly children: ReactNode;
}

/** Not a `details` element, whose content cannot fill a given height and whose summary cannot hold controls. */
export function Section({ title, className = "", summary, children }: SectionProps): ReactNode {
  const [open, setOpen] = useState(true);
  return (
    <div className={`debug-section ${className}`} role="group" aria-label={title} data-open={open}>
      <div className="debug-section-head">
        <button type="button" className="debug-fold" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight aria-hidden />
          {title}
        </button>{" "}
        {summary}
      </div>
      {open && <div className="debug-section-content">{children}</div>}
    </div>
  );
}
