import { lazy, type ReactNode } from "react";
import { Files } from "../files/Files.tsx";
import FileStrip from "../files/FileStrip.tsx";
import { useTexts } from "../i18n/texts.ts";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { Editor } from "./Editor.tsx";
import { workbenchTexts } from "./texts.ts";

const TimelinePane = lazy(() => import("../timeline/TimelinePane.tsx"));

export interface PanesProps {
  /** Stand beside Run. */
  readonly tools?: ReactNode;
  /** A pane that comes before the others, such as a lesson's text. Its content brings its own frame. */
  readonly lead?: { readonly label: string; readonly content: ReactNode };
}

export function ProjectEditor(): ReactNode {
  return (
    <Files Strip={FileStrip}>
      <Editor />
    </Files>
  );
}

export function TimelineSection(): ReactNode {
  return (
    <section className="pane" aria-label={useTexts(workbenchTexts)("timeline")}>
      <LazyPart>
        <TimelinePane />
      </LazyPart>
    </section>
  );
}
