import type { ReactNode } from "react";
import type { LifetimesPicture } from "../../../checks/finding.ts";
import { useTexts } from "../../i18n/texts.ts";
import { useSpellLine } from "../use-spell-line.ts";
import { pictureTexts } from "./texts.ts";

export function Lifetimes({ picture: { end, lifetimes, omitted } }: { readonly picture: LifetimesPicture }): ReactNode {
  const t = useTexts(pictureTexts);
  const spell = useSpellLine();
  // One more step than there were events keeps the last free apart from the exit.
  const share = (time: number): string => `${(100 * time) / (end + 1)}%`;
  return (
    <figure className="picture lifetimes-picture" aria-label={t("lifetimes")}>
      <p className="lifetime-ends" aria-hidden>
        <span>{t("start")}</span>
        <span>{t("end")}</span>
      </p>
      {lifetimes.map(({ name, bytes, allocated, allocatedAt, freed, freedAt, marked }, index) => (
        <p key={index} className="lifetime" data-marked={marked}>
          <span>
            <code>{name}</code> {t("bytes", { bytes })}
          </span>
          <span className="lifetime-track">
            <span
              data-freed={freed !== undefined}
              style={{ left: share(allocated), width: share((freed ?? end + 1) - allocated) }}
            />
          </span>
          <span>
            {t(freed === undefined ? "leaked" : "lived", {
              allocated: allocatedAt ? spell(allocatedAt) : 0,
              freed: freedAt ? spell(freedAt) : 0,
            })}
          </span>
        </p>
      ))}
      {omitted > 0 && <p>{t("omitted", { count: omitted })}</p>}
    </figure>
  );
}
