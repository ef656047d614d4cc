import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import "./empty-state.css";

interface EmptyStateProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly tone?: "success" | "error";
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, tone, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state" data-tone={tone ?? "neutral"}>
      <span className="empty-state-icon">
        <Icon aria-hidden />
      </span>
      <p className="empty-state-title">{title}</p>
      {children}
    </div>
  );
}
