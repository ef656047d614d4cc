import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { IconButton } from "./Button.tsx";
import { widgetTexts } from "./texts.ts";
import "./dialog.css";

interface DialogProps
  extends Pick<Radix.DialogProps, "open" | "onOpenChange">, Pick<Radix.DialogContentProps, "onCloseAutoFocus"> {
  readonly title: string;
  /** A button that opens it, and gets the focus back. */
  readonly trigger?: ReactNode;
  /** Mounted only while it is open. */
  readonly children: ReactNode;
}

/** In such a field, Escape cancels the typing and the dialog stays. */
function leaveEscapeToField(event: KeyboardEvent): void {
  if ((event.target as Element).matches("[data-takes-escape]")) event.preventDefault();
}

export function Dialog({ title, trigger, children, onCloseAutoFocus, ...control }: DialogProps): ReactNode {
  const t = useTexts(widgetTexts);
  return (
    <Radix.Root {...control}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay">
          <Radix.Content
            className="dialog"
            aria-modal
            aria-describedby={undefined}
            onCloseAutoFocus={onCloseAutoFocus}
            onEscapeKeyDown={leaveEscapeToField}
          >
            <div className="dialog-head">
              <Radix.Title>{title}</Radix.Title>
              <Radix.Close asChild>
                <IconButton icon={X} label={t("close")} />
              </Radix.Close>
            </div>
            {children}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
