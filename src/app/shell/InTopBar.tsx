import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { create } from "zustand";

export const useActionSlot = create<{ readonly slot: HTMLElement | null }>(() => ({ slot: null }));

/** Shows a page's own buttons in the top bar. They keep the page's context. */
export function InTopBar({ children }: { readonly children: ReactNode }): ReactNode {
  const { slot } = useActionSlot();
  return slot && createPortal(children, slot);
}
