import { ChevronRight } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { widgetTexts } from "../widgets/texts.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { showFile } from "../workbench/workbench.ts";
import { FileName } from "./FileName.tsx";
import "./file-tree.css";

/** In a larger project, the folders start closed. */
const MOST_IN_SIGHT = 30;

interface FileTreeProps {
  readonly paths: readonly string[];
  readonly onClose: () => void;
}

export default function FileTree({ paths, onClose }: FileTreeProps): ReactNode {
  const t = useTexts(widgetTexts);
  const workbench = useWorkbench();
  const openFile = useWorkbenchState((state) => state.openFile);

  function choose(path: string, { currentTarget }: MouseEvent): void {
    showFile(workbench, path);
    const coversCode = getComputedStyle(currentTarget.closest("nav")!).gridColumnStart === "content";
    if (coversCode) onClose();
  }

  function listOf(folder: string, inside: readonly string[]): ReactNode {
    // A folder's name here ends in its slash.
    const names = new Set(inside.map((path) => /^[^/]*\/?/.exec(path.slice(folder.length))![0]));
    const foldersFirst = (a: string, b: string): number =>
      Number(b.endsWith("/")) - Number(a.endsWith("/")) || a.localeCompare(b, undefined, { numeric: true });
    return (
      <ul>
        {[...names].toSorted(foldersFirst).map((name) => {
          const path = folder + name;
          return (
            <li key={name}>
              {name.endsWith("/") ? (
                <details open={paths.length <= MOST_IN_SIGHT || openFile.startsWith(path)}>
                  <summary>
                    <ChevronRight aria-hidden />
                    <span className="file-name">{name}</span>
                  </summary>
                  {listOf(
                    path,
                    inside.filter((other) => other.startsWith(path)),
                  )}
                </details>
              ) : (
                <button title={path} aria-current={path === openFile} onClick={(event) => choose(path, event)}>
                  <FileName path={path} name={name} />
                </button>
              )}
            </li>
          );
        })}
      </ul>
    );
  }

  return (
    <nav className="file-tree" aria-label={t("allFiles")}>
      {listOf("", paths)}
    </nav>
  );
}
