import type { Catalogue, Message } from "../ir/message.ts";

export type Renderer = (message: Message) => string;

/** Texts of another language, by catalogue and then by name. What they lack is given in English. */
export interface Translation {
  readonly language: string;
  readonly texts: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

function textIn({ language, texts }: Translation, { key, args }: Message): string | undefined {
  const [catalogue, name] = key.split(":");
  const form = typeof args?.count === "number" && new Intl.PluralRules(language).select(args.count);
  return (form && texts[catalogue]?.[`${name}_${form}`]) || texts[catalogue]?.[name];
}

/** `Intl` does the work, since a translation library would be a tenth of what an embed may weigh. */
export function createRenderer(catalogues: readonly Catalogue[], translation?: Translation): Renderer {
  const english = { language: "en", texts: Object.fromEntries(catalogues.map(({ name, english }) => [name, english])) };
  const chosen = translation ?? english;
  return function render(message: Message): string {
    const text = textIn(chosen, message) ?? textIn(english, message) ?? message.key;
    return text.replace(/\{\{(\w+)(, number)?\}\}/g, (whole, name: string, grouped?: string) => {
      const value = message.args?.[name] ?? whole;
      if (typeof value === "object") return render(value);
      return grouped ? value.toLocaleString(chosen.language) : String(value);
    });
  };
}
