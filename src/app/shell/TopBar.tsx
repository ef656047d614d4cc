import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { LanguageSwitch } from "../i18n/LanguageSwitch.tsx";
import { useTexts } from "../i18n/texts.ts";
import { OfflineMark } from "../offline/Offline.tsx";
import { chooseTheme, useTheme } from "../theme/theme.ts";
import { IconButton } from "../widgets/Button.tsx";
import { useActionSlot } from "./InTopBar.tsx";
import { Navigation } from "./Navigation.tsx";
import type { Route } from "./routes.ts";
import { shellTexts } from "./texts.ts";

export function TopBar({ current }: { readonly current: Route }): ReactNode {
  const t = useTexts(shellTexts);
  const dark = useTheme() === "dark";
  return (
    <div className="top-bar">
      <h1 className="top-bar-brand">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={22} height={22} />
        <span className="top-bar-name">Warpscope</span>
      </h1>
      <Navigation current={current} />
      <OfflineMark />
      <div className="top-bar-actions" ref={(slot) => useActionSlot.setState({ slot })} />
      <LanguageSwitch />
      <IconButton
        icon={dark ? Sun : Moon}
        label={t(dark ? "lightTheme" : "darkTheme")}
        onClick={() => chooseTheme(dark ? "light" : "dark")}
      />
    </div>
  );
}
