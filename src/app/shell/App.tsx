import { type ReactNode, useRef } from "react";
import { useTexts } from "../i18n/texts.ts";
import { UpdatePrompt } from "../offline/Offline.tsx";
import { Button } from "../widgets/Button.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { LoadFailure } from "./LoadFailure.tsx";
import { ROUTES } from "./routes.ts";
import { shellTexts } from "./texts.ts";
import { TopBar } from "./TopBar.tsx";
import "./shell.css";

export function App(): ReactNode {
  const t = useTexts(shellTexts);
  const page = useRef<HTMLElement>(null);
  const query = new URLSearchParams(location.search);
  const route = ROUTES.find(({ matches }) => matches(query))!;
  return (
    <div className="app">
      <header>
        {/* Not a link, since the fragment may hold a shared program. */}
        <Button variant="primary" className="skip" onClick={() => page.current!.focus()}>
          {t("skip")}
        </Button>
        <TopBar current={route} />
        <div className="app-notices">
          <UpdatePrompt />
          <LoadFailure />
        </div>
      </header>
      <main ref={page} className="app-page" aria-label="Warpscope" tabIndex={-1}>
        <LazyPart>
          <route.Page />
        </LazyPart>
      </main>
    </div>
  );
}
