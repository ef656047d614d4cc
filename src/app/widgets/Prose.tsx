import type { ReactNode } from "react";
import type { Message } from "../../ir/message.ts";
import { useMessage } from "../i18n/texts.ts";
import "./prose.css";

/** A text in which code stands between backticks. Nothing else in it is markup. */
export function Prose({ text }: { readonly text: string | Message }): ReactNode {
  const render = useMessage();
  const pieces = (typeof text === "string" ? text : render(text)).split(/`([^`]+)`/);
  return pieces.map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <code key={index} className="inline-code">
        {piece}
      </code>
    ),
  );
}
