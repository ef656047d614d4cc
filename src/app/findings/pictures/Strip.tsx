import type { ReactNode } from "react";
import type { StripPicture } from "../../../checks/finding.ts";
import { formatRanges } from "../../i18n/ranges.ts";
import { useTexts } from "../../i18n/texts.ts";
import { type StripPiece, stripPieces } from "./strip-pieces.ts";
import { pictureTexts } from "./texts.ts";

export function Strip({ picture }: { readonly picture: StripPicture }): ReactNode {
  const t = useTexts(pictureTexts);
  const { name, length, elementType, mark, marked, focus } = picture;
  const pieces = stripPieces(picture);
  const title = t("strip", { name, length, type: elementType });
  const marking = t(`strip-${mark}`, { elements: formatRanges(marked) });

  const draw = (wanted: (piece: StripPiece) => boolean): ReactNode =>
    pieces.filter(wanted).map(({ first, last, inside, marked: isMarked }) => (
      <span
        key={first}
        className="element"
        data-inside={inside}
        data-marked={isMarked}
        style={{ flexGrow: Math.log2(last - first + 1) }}
        data-focus={first === focus}
      >
        <span>{first < last ? "⋯" : first}</span>
      </span>
    ));

  return (
    <div className="picture" role="img" aria-label={`${title}; ${marking}`}>
      <div className="strip">
        {draw(({ first }) => first < 0)}
        <span className="strip-allocation">
          <code>{title}</code>
          <span>{draw(({ inside }) => inside)}</span>
        </span>
        {draw(({ first }) => first >= length)}
      </div>
      <p className="strip-key">
        <span className="element" data-marked="true" />
        {marking}
      </p>
    </div>
  );
}
