import { MoveRight, MoveLeft } from "lucide-react";
import type { ReactNode } from "react";
import type { RacePicture, RaceSide } from "../../../checks/finding.ts";
import { useTexts } from "../../i18n/texts.ts";
import { Prose } from "../../widgets/Prose.tsx";
import { LineLink } from "../LineLink.tsx";
import { pictureTexts } from "./texts.ts";

export function Race({ picture: { location, first, second } }: { readonly picture: RacePicture }): ReactNode {
  const t = useTexts(pictureTexts);
  // An arrow points the way that the value goes.
  const FirstArrow = first.access === "read" ? MoveLeft : MoveRight;
  const SecondArrow = second.access === "read" ? MoveRight : MoveLeft;
  return (
    <figure className="picture" aria-label={t("race", { location })}>
      <div className="race-picture">
        <Side side={first} />
        <span className="race-arrow">
          {t(first.access)}
          <FirstArrow aria-hidden />
        </span>
        <code className="race-location">{location}</code>
        <span className="race-arrow">
          {t(second.access)}
          <SecondArrow aria-hidden />
        </span>
        <Side side={second} />
      </div>
      <p className="race-verdict">{t("unordered")}</p>
    </figure>
  );
}

function Side({ side }: { readonly side: RaceSide }): ReactNode {
  return (
    <p className="race-side">
      <span>
        <Prose text={side.who} />
      </span>
      {side.code && <code>{side.code}</code>}
      <LineLink range={side.range} />
    </p>
  );
}
