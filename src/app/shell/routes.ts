import { type ComponentType, lazy } from "react";
import type { Message } from "../../ir/message.ts";
import { shellTexts } from "./texts.ts";

/** Pages are told apart by the query, so a static host needs no rewriting and the fragment stays free. */
export interface Route {
  readonly matches: (query: URLSearchParams) => boolean;
  readonly Page: ComponentType;
  /** Its entry in the top bar. */
  readonly link?: { readonly label: Message; readonly href: string };
}

/** The first that matches is shown. */
export const ROUTES: readonly Route[] = [
  {
    matches: () => true,
    Page: lazy(() => import("../playground/PlaygroundPage.tsx")),
    link: { label: shellTexts.message("playground"), href: "?playground" },
  },
];
