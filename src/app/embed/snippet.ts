import { projectOf } from "../../project/project.ts";
import { addCatalogues } from "../i18n/texts.ts";
import { fetchSource } from "../playground/fetch-source.ts";
import { playgroundTexts } from "../playground/texts.ts";
import { decodeLink, type Refusal, type Shared } from "../link/link.ts";
import { embedTexts } from "./texts.ts";

addCatalogues([playgroundTexts]);

const PLAIN = "#source=";

/** The program that an embed's address holds or names. With none it is the playground's first example. */
export async function loadSnippet({ hash, searchParams }: URL): Promise<Shared | Refusal> {
  if (hash.startsWith(PLAIN)) return decodePlain(hash.slice(PLAIN.length));
  const linked = await decodeLink(hash);
  if (linked) return "shared" in linked ? linked.shared : linked;
  const address = searchParams.get("src");
  if (address) {
    const opened = await fetchSource(address);
    return "problem" in opened ? opened : opened.shared;
  }
  return { project: projectOf((await import("../playground/welcome.cu?raw")).default, "welcome.cu") };
}

/** Not as a query is read, which would turn each `+` of the code into a space. */
function decodePlain(text: string): Shared | Refusal {
  try {
    return { project: projectOf(decodeURIComponent(text)) };
  } catch {
    return { problem: embedTexts.message("badEncoding") };
  }
}
