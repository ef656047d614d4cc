import type { ReactNode } from "react";
import type { Finding } from "../../../checks/finding.ts";
import { BlockPicture } from "./BlockPicture.tsx";
import { Lifetimes } from "./Lifetimes.tsx";
import { Mask } from "./Mask.tsx";
import { Race } from "./Race.tsx";
import { Strip } from "./Strip.tsx";
import "./pictures.css";

export function FindingPicture({ finding: { picture, groups } }: { readonly finding: Finding }): ReactNode {
  switch (picture?.kind) {
    case "barrier":
      return <BlockPicture picture={picture} groups={groups} />;
    case "strip":
      return <Strip picture={picture} />;
    case "race":
      return <Race picture={picture} />;
    case "lifetimes":
      return <Lifetimes picture={picture} />;
    case "mask":
      return <Mask picture={picture} />;
    case undefined:
      return null;
  }
}
