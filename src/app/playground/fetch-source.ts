import type { Message } from "../../ir/message.ts";
import { playgroundTexts } from "./texts.ts";

const LARGEST_MEGABYTES = 2;

export type Fetched = { readonly source: string; readonly fileName: string } | { readonly problem: Message };

export async function fetchSource(address: string): Promise<Fetched> {
  const refuse = (name: "unreachable" | "refused" | "webPage" | "tooLarge", status = 0): Fetched => ({
    problem: playgroundTexts.message(name, { address, status, megabytes: LARGEST_MEGABYTES }),
  });
  try {
    const response = await fetch(address);
    if (!response.ok) return refuse("refused", response.status);
    const content = await response.blob();
    if (content.size > LARGEST_MEGABYTES * 2 ** 20) return refuse("tooLarge");
    const source = await content.text();
    if (/^\s*<(!doctype|html)/i.test(source)) return refuse("webPage");
    const fileName = /[\w.-]+\.\w+$/.exec(new URL(address, location.href).pathname)?.[0] ?? "main.cu";
    return { source, fileName };
  } catch {
    return refuse("unreachable");
  }
}
