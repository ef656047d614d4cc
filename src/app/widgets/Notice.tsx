import { CircleCheck, Info, type LucideIcon, OctagonX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import "./notice.css";

export type Tone = "neutral" | "success" | "warning" | "error";

/** Each tone has its own shape, so that none rests on colour. */
export const TONE_ICONS: Readonly<Record<Tone, LucideIcon>> = {
  neutral: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: OctagonX,
};

interface NoticeProps {
  readonly tone?: Tone;
  readonly action?: ReactNode;
  readonly role?: "alert" | "status";
  readonly children: ReactNode;
}

export function Notice({ tone = "neutral", action, role, children }: NoticeProps): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={role}>
      <Icon aria-hidden />
      <div className="notice-text">{children}</div>
      {action && <div className="notice-actions">{action}</div>}
    </div>
  );
}
