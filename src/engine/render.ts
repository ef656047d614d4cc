import type { Catalogue, Message } from "../ir/message.ts";

export type Renderer = (message: Message) => string;

type Texts = Readonly<Record<string, string>>;

/** Texts of another language, by catalogue and then by name. What they lack is given in English. */
export interface Translation {
  readonly language: string;
  readonly texts: Readonly<Record<string, Texts>>;
}

function textIn(texts: Texts | undefined, name: string, form: string | undefined): string | undefined {
  return (form && texts?.[`${name}_${form}`]) || texts?.[name];
}

/**
 * `Intl` does the work, since a translation library would be a tenth of what an embed may weigh. Its first use takes
 * longer than a small program's run, so English plurals and short numbers go without it.
 */
export function createRenderer(catalogues: readonly Catalogue[], translation?: Translation): Renderer {
  const byName = new Map(catalogues.map((catalogue) => [catalogue.name, catalogue]));
  const textOf = ({ key, args }: Message): string => {
    const [catalogue, name] = key.split(":");
    const count = typeof args?.count === "number" ? args.count : undefined;
    const form =
      translation && count !== undefined ? new Intl.PluralRules(translation.language).select(count) : undefined;
    return (
      textIn(translation?.texts[catalogue], name, form) ??
      textIn(byName.get(catalogue)?.english, name, count === undefined ? undefined : count === 1 ? "one" : "other") ??
      key
    );
  };
  return function render(message: Message): string {
    return textOf(message).replace(/\{\{(\w+)(, number)?\}\}/g, (whole, name: string, grouped?: string) => {
      const value = message.args?.[name] ?? whole;
      if (typeof value === "object") return render(value);
      return grouped && !/^\d{1,3}$/.test(String(value))
        ? value.toLocaleString(translation?.language ?? "en")
        : String(value);
    });
  };
}
