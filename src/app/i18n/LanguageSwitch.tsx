import { type ReactNode, useState } from "react";
import { Button } from "../widgets/Button.tsx";
import { chooseLanguage, type Language, LANGUAGES, useLanguage } from "./language.ts";
import { languageTexts } from "./switch-texts.ts";
import { useTexts } from "./texts.ts";
import "./language-switch.css";

/** Each in its own language, so that it can be found from the other. */
const NAMES: Readonly<Record<Language, string>> = { en: "English (EN)", de: "Deutsch (DE)" };

export function LanguageSwitch(): ReactNode {
  const t = useTexts(languageTexts);
  const shown = useLanguage();
  const [failed, setFailed] = useState(false);
  return (
    <fieldset className="language-switch" aria-label={t("label")}>
      {LANGUAGES.map((language) => (
        <Button
          key={language}
          variant="quiet"
          lang={language}
          aria-label={NAMES[language]}
          title={NAMES[language]}
          aria-pressed={language === shown}
          onClick={async () => setFailed(!(await chooseLanguage(language)))}
        >
          {language.toUpperCase()}
        </Button>
      ))}
      {failed && <p role="alert">{t("failed")}</p>}
    </fieldset>
  );
}
