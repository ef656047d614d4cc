import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { baseName } from "../../project/paths.ts";
import { useTexts } from "../i18n/texts.ts";
import { widgetTexts } from "../widgets/texts.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { showFile } from "../workbench/workbench.ts";
import { FileName } from "./FileName.tsx";

/** Beyond this, only the files that were opened last have a tab, and the tree has the rest. */
const MOST_TABS = 7;

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** `paths` is every file, in the order of the tabs. */
export function FileTabs({ paths }: { readonly paths: readonly string[] }): ReactNode {
  const t = useTexts(widgetTexts);
  const workbench = useWorkbench();
  const openFile = useWorkbenchState((state) => state.openFile);
  const list = useRef<HTMLDivElement>(null);
  const [recent, setRecent] = useState<readonly string[]>([]);
  if (recent[0] !== openFile) setRecent([...new Set([openFile, ...recent])].slice(0, MOST_TABS));
  const chosen = [...new Set([...recent.filter((path) => paths.includes(path)), ...paths])].slice(0, MOST_TABS);
  const tabs = paths.filter((path) => chosen.includes(path));
  const isAmbiguous = (path: string): boolean => tabs.some((tab) => tab !== path && baseName(tab) === baseName(path));

  // `scrollIntoView` would move an embed's host page too.
  useEffect(() => {
    const strip = list.current!;
    const tab = strip.querySelector<HTMLElement>('[aria-selected="true"]');
    if (!tab) return undefined;
    if (strip.contains(document.activeElement)) tab.focus();
    const resizes = new ResizeObserver(() => {
      const least = tab.offsetLeft + tab.offsetWidth - strip.clientWidth;
      strip.scrollLeft = Math.min(tab.offsetLeft, Math.max(strip.scrollLeft, least));
    });
    for (const watched of [strip, tab]) resizes.observe(watched);
    return () => resizes.disconnect();
  }, [openFile]);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key in STEPS) showFile(workbench, tabs.at((tabs.indexOf(openFile) + STEPS[key]) % tabs.length)!);
  }

  return (
    <div ref={list} className="file-tabs" role="tablist" aria-label={t("files")} onKeyDown={onKeyDown}>
      {tabs.map((path) => (
        <button
          key={path}
          role="tab"
          title={path}
          aria-selected={path === openFile}
          tabIndex={path === openFile ? 0 : -1}
          onClick={() => showFile(workbench, path)}
        >
          <FileName path={path} name={isAmbiguous(path) ? path : baseName(path)} />
        </button>
      ))}
    </div>
  );
}
