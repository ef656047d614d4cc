import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { addressOf, goTo, type Place } from "./place.ts";

export function PlaceLink({ to, ...rest }: ComponentProps<"a"> & { readonly to: Place }): ReactNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    goTo(to);
  }
  return <a href={addressOf(to)} onClick={follow} {...rest} />;
}
