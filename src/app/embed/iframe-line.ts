import type { ToolChoice } from "../../checks/finding.ts";
import { type EmbedTheme, SANDBOX } from "../../embed/protocol.ts";
import type { Pane } from "./options.ts";

/** What an author chooses. Whatever is absent or at its default stays out of the address. */
export interface EmbedChoices {
  readonly lesson?: string;
  readonly part?: string;
  readonly step?: string;
  readonly panes?: readonly Pane[];
  readonly tool?: ToolChoice;
  readonly readonly?: boolean;
  readonly autorun?: boolean;
  readonly theme?: EmbedTheme;
  readonly lang?: string;
}

export function embedAddress(site: string, choices: EmbedChoices, fragment = ""): string {
  const parts = Object.entries(choices).flatMap(([name, value]) => {
    if (!value || (value === "auto" && (name === "theme" || name === "lang"))) return [];
    return value === true ? name : `${name}=${[value].flat().map(encodeURIComponent).join(",")}`;
  });
  return new URL(`?${["embed", ...parts].join("&")}${fragment}`, site).href;
}

/** The browser writes it, so that no title or address can break out of its quotes. */
export function iframeLine(src: string, title: string, height: number): string {
  const frame = document.createElement("iframe");
  const attributes = { src, title, width: "100%", height, loading: "lazy", sandbox: SANDBOX, style: "border:0" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, String(value));
  return frame.outerHTML;
}
