import { type ReactNode, useEffect, useState } from "react";
import { EMBED_THEMES, type EmbedTheme, SANDBOX } from "../../embed/protocol.ts";
import { debugTexts } from "../debug/texts.ts";
import { LANGUAGES } from "../i18n/language.ts";
import { useTexts } from "../i18n/texts.ts";
import { encodeLink } from "../link/link.ts";
import { runTexts } from "../run/texts.ts";
import { DownloadButton } from "../share/DownloadButton.tsx";
import { sharedOf } from "../share/shared-state.ts";
import { CopyButton } from "../widgets/CopyButton.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench } from "../workbench/context.ts";
import { workbenchTexts } from "../workbench/texts.ts";
import { embedAddress, iframeLine } from "./iframe-line.ts";
import { DEFAULT_PANES, PANES, TOOLS } from "./options.ts";
import { embedTabTexts } from "./tab-texts.ts";
import "./embed-tab.css";

const HEIGHTS = ["320", "400", "480", "560", "640", "720", "800", "960"];
const LOCAL_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface EmbedTabProps {
  readonly lesson?: string;
  readonly part?: string;
  readonly step?: string;
}

/** The Share dialog's tab that writes an `<iframe>` line for the workbench in context, and shows that very frame. */
export default function EmbedTab({ lesson, part, step }: EmbedTabProps): ReactNode {
  const t = useTexts(embedTabTexts);
  const run = useTexts(runTexts);
  const paneName = useTexts(workbenchTexts);
  const debugText = useTexts(debugTexts);
  const workbench = useWorkbench();
  const { store } = workbench;
  const [link, setLink] = useState<Awaited<ReturnType<typeof encodeLink>>>();
  const contents = lesson
    ? ([...(step ? (["step"] as const) : []), "lesson", "program"] as const)
    : (["program"] as const);
  const [content, setContent] = useState<"step" | "lesson" | "program">(contents[0]);
  const [panes, setPanes] = useState(DEFAULT_PANES);
  const [tool, setTool] = useState(store.getState().tool);
  const [flags, setFlags] = useState({ readonly: false, autorun: false });
  const [theme, setTheme] = useState<EmbedTheme>("auto");
  const [lang, setLang] = useState("auto");
  const [height, setHeight] = useState(lesson ? "800" : "560");

  useEffect(() => {
    void sharedOf(workbench).then(async (shared) => setLink(await encodeLink({ ...shared, tool: undefined })));
  }, [workbench]);

  function address(): string | undefined {
    const common = { ...flags, theme, lang };
    if (content !== "program")
      return embedAddress(location.href, { lesson, part, step: content === "step" ? step : undefined, ...common });
    if (!link || "problem" in link) return undefined;
    const chosen = {
      panes: panes.join() === DEFAULT_PANES.join() ? undefined : panes,
      tool: tool === "all" ? undefined : tool,
    };
    return embedAddress(location.href, { ...chosen, ...common }, link.fragment);
  }

  const src = address();
  const title = t("frameTitle", { name: content === "program" ? store.getState().openFile : lesson! });
  const line = src && iframeLine(src, title, Number(height));
  const languageName = (code: string): string =>
    code === "auto" ? t(code) : new Intl.DisplayNames(code, { type: "language" }).of(code)!;
  return (
    <div className="share-stack">
      <div className="embed-choices">
        {lesson && <Choice label={t("content")} value={content} values={contents} nameOf={t} onChange={setContent} />}
        {content === "program" && (
          <Choice
            label={t("tool")}
            value={tool}
            values={TOOLS}
            nameOf={(name) => (name === "all" || name === "none" ? run(name) : name)}
            onChange={setTool}
          />
        )}
        <Choice label={t("theme")} value={theme} values={EMBED_THEMES} nameOf={t} onChange={setTheme} />
        <Choice
          label={t("language")}
          value={lang}
          values={["auto", ...LANGUAGES]}
          nameOf={languageName}
          onChange={setLang}
        />
        <Choice
          label={t("height")}
          value={height}
          values={HEIGHTS}
          nameOf={(pixels) => `${pixels} px`}
          onChange={setHeight}
        />
      </div>
      {content === "program" && (
        <Ticks label={t("panes")}>
          {PANES.map((pane) => (
            <Tick
              key={pane}
              label={pane === "debug" ? debugText(pane) : paneName(pane === "code" ? "editor" : pane)}
              checked={panes.includes(pane)}
              disabled={panes.length === 1 && panes.includes(pane)}
              onChange={(checked) =>
                setPanes(PANES.filter((other) => (other === pane ? checked : panes.includes(other))))
              }
            />
          ))}
        </Ticks>
      )}
      <Ticks label={t("behaviour")}>
        {(["readonly", "autorun"] as const).map((flag) => (
          <Tick
            key={flag}
            label={t(flag)}
            checked={flags[flag]}
            onChange={(checked) => setFlags({ ...flags, [flag]: checked })}
          />
        ))}
      </Ticks>
      {content === "program" && link && "problem" in link && (
        <Notice tone="warning" role="alert" action={<DownloadButton />}>
          <Prose text={t("tooLarge")} />
        </Notice>
      )}
      {line && (
        <>
          <input
            className="share-code"
            readOnly
            aria-label={t("line")}
            value={line}
            onFocus={({ target }) => target.select()}
          />
          <div className="share-row">
            <CopyButton variant="primary" text={line} label={t("copy")} />
            {LOCAL_HOST.test(location.hostname) && <span className="muted">{t("local")}</span>}
          </div>
          {/* A new frame each time, since a new address in the same one would add to the history. */}
          <iframe
            key={src}
            className="embed-preview"
            src={src}
            title={t("preview")}
            height={height}
            sandbox={SANDBOX}
          />
        </>
      )}
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly values: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

function Choice<Value extends string>({ label, value, values, nameOf, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <label>
      <span className="muted">{label}</span>
      <select value={value} onChange={({ target }) => onChange(values[target.selectedIndex])}>
        {values.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Ticks({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="embed-ticks" role="group" aria-label={label}>
      <span className="muted">{label}</span>
      {children}
    </div>
  );
}

interface TickProps {
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

function Tick({ label, onChange, ...state }: TickProps): ReactNode {
  return (
    <label>
      <input type="checkbox" {...state} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
