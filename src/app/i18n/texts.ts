import { useMemo } from "react";
import { create } from "zustand";
import { createRenderer, type Renderer, type Translation } from "../../engine/render.ts";
import type { Catalogue, Message, MessageName } from "../../ir/message.ts";

/** The language of the page. English where there is none. */
export const useTranslation = create<{ readonly translation?: Translation }>(() => ({}));

const catalogues = new Set<Catalogue>();
let current: { readonly render: Renderer; readonly size: number; readonly translation?: Translation } | undefined;

/** Catalogues arrive with the chunks that use them. `useTexts` adds its own. */
export function addCatalogues(added: readonly Catalogue[]): void {
  for (const catalogue of added) catalogues.add(catalogue);
}

function renderIn(translation: Translation | undefined, message: Message): string {
  if (current?.size !== catalogues.size || current.translation !== translation) {
    current = { render: createRenderer([...catalogues], translation), size: catalogues.size, translation };
  }
  return current.render(message);
}

/** For code outside React. */
export function renderMessage(message: Message): string {
  return renderIn(useTranslation.getState().translation, message);
}

export function useMessage(): Renderer {
  const { translation } = useTranslation();
  return useMemo(() => (message) => renderIn(translation, message), [translation]);
}

export type TextsOf<Of extends Catalogue> = (name: MessageName<Of["english"]>, args?: Message["args"]) => string;

export function useTexts<Texts extends Record<string, string>>(catalogue: Catalogue<Texts>): TextsOf<Catalogue<Texts>> {
  const render = useMessage();
  return useMemo(() => {
    addCatalogues([catalogue]);
    return (name, args) => render(catalogue.message(name, args));
  }, [catalogue, render]);
}
