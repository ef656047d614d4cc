import { type ReactNode, use } from "react";
import { ShareButton } from "../share/ShareButton.tsx";
import { WorkbenchContext } from "../workbench/context.ts";
import { WorkbenchPanes } from "../workbench/WorkbenchPanes.tsx";
import { ExamplesMenu } from "./ExamplesMenu.tsx";
import { OpenFile } from "./OpenFile.tsx";
import { open, openPlayground, type Playground } from "./playground.ts";
import { PlaygroundNotices } from "./PlaygroundNotices.tsx";
import "./playground.css";

const opening = openPlayground();

export default function PlaygroundPage(): ReactNode {
  const playground = use(opening);
  return (
    <WorkbenchContext value={playground.workbench}>
      <div className="playground">
        <ShareButton />
        <PlaygroundNotices playground={playground} />
        <WorkbenchPanes tools={<Tools playground={playground} />} />
      </div>
    </WorkbenchContext>
  );
}

function Tools({ playground }: { readonly playground: Playground }): ReactNode {
  return (
    <div className="pane-bar-end">
      <OpenFile onOpen={(opened) => open(playground, opened)} />
      <ExamplesMenu onOpen={(opened) => open(playground, opened)} />
    </div>
  );
}
