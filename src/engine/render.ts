import { createInstance } from "i18next";
import type { Catalogue, Message } from "../ir/message.ts";

export type Renderer = (message: Message) => string;

/** Texts of another language, by catalogue and then by name. What they lack is given in English. */
export interface Translation {
  readonly language: string;
  readonly texts: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export function createRenderer(catalogues: readonly Catalogue[], translation?: Translation): Renderer {
  const english = Object.fromEntries(catalogues.map((catalogue) => [catalogue.name, catalogue.english]));
  const i18n = createInstance();
  void i18n.init({
    lng: translation?.language ?? "en",
    fallbackLng: "en",
    resources: { en: english, ...(translation && { [translation.language]: translation.texts }) },
    keySeparator: false,
    initAsync: false,
    interpolation: { escapeValue: false },
  });

  // Text arguments may be the user's, so i18next sees only numbered stand-ins for them.
  return function render({ key, args = {} }: Message): string {
    const texts: string[] = [];
    const replace = Object.fromEntries(
      Object.entries(args).map(([name, value]) => {
        if (typeof value === "number") return [name, value];
        return [name, `\uE000${texts.push(typeof value === "string" ? value : render(value)) - 1}\uE001`];
      }),
    );
    const count = typeof args.count === "number" ? args.count : undefined;
    return i18n.t(key, { replace, count }).replace(/\uE000(\d+)\uE001/g, (_, index: string) => texts[Number(index)]);
  };
}
