import type { ReactNode } from "react";
import { startOfFile } from "../../ir/source.ts";
import { profileTexts } from "../../profiler/messages.ts";
import type { LaunchProfile } from "../../profiler/model.ts";
import {
  changesBetween,
  figuresOf,
  type LaunchGroup,
  nameGroup,
  spellLaunch,
  tableOf,
} from "../../profiler/summary.ts";
import { LineLink } from "../findings/LineLink.tsx";
import { useMessage, useTexts } from "../i18n/texts.ts";
import { Prose } from "../widgets/Prose.tsx";
import type { TakenProfile } from "./profiles.ts";
import { RequestPicture } from "./RequestPicture.tsx";
import { profileTabTexts } from "./texts.ts";

/** The launch that had the same place among those of its kernel. */
function counterpartOf(launch: LaunchProfile, { profile, earlier }: TakenProfile): LaunchProfile | undefined {
  const ofKernel = (launches: readonly LaunchProfile[]): LaunchProfile[] =>
    launches.filter(({ kernel }) => kernel === launch.kernel);
  return ofKernel(earlier)[ofKernel(profile.launches).indexOf(launch)];
}

export function LaunchCard({ group, taken }: { readonly group: LaunchGroup; readonly taken: TakenProfile }): ReactNode {
  const t = useTexts(profileTabTexts);
  const say = useTexts(profileTexts);
  const render = useMessage();
  const { launch } = group;
  const before = counterpartOf(launch, taken);
  const changes = before?.isComplete && launch.isComplete ? changesBetween(before, launch) : [];
  return (
    <li className="card profile-launch">
      <h3>
        <code>{spellLaunch(launch)}</code> <span className="muted">{render(nameGroup(group))}</span>
      </h3>
      {changes.length > 0 && (
        <ul className="profile-changes" aria-label={t("changes")}>
          {changes.map(({ label, from, to }) => (
            <li key={label.key}>{t("change", { label, from, to })}</li>
          ))}
        </ul>
      )}
      {!launch.isComplete && <p>{say("incomplete")}</p>}
      {launch.isComplete && launch.facts.length === 0 && <p>{say("nothingStandsOut")}</p>}
      {launch.facts.map(({ range, message, advice, example }, index) => (
        <div key={index} className="profile-fact">
          <p>
            <LineLink range={range} /> <Prose text={message} />
          </p>
          {example && <RequestPicture request={example} />}
          <p className="muted">
            <Prose text={advice} />
          </p>
        </div>
      ))}
      <details>
        <summary>{t("allCounts")}</summary>
        <dl>
          {figuresOf(launch).map(({ label, value }) => (
            <div key={label.key}>
              <dt>{render(label)}</dt>
              <dd>{render(value)}</dd>
            </div>
          ))}
        </dl>
        <LineTable launch={launch} />
        <p className="profile-note">{t("terms")}</p>
      </details>
    </li>
  );
}

function LineTable({ launch }: { readonly launch: LaunchProfile }): ReactNode {
  const t = useTexts(profileTabTexts);
  const say = useTexts(profileTexts);
  const render = useMessage();
  const { columns, lines } = tableOf(launch);
  if (lines.length === 0) return null;
  return (
    <div className="profile-lines" role="group" aria-label={t("byLine")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{say("column.line")}</th>
            {columns.map(({ label }) => (
              <th key={label.key} scope="col">
                {render(label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ file, line, metrics }) => (
            <tr key={`${file}:${line}`}>
              <th scope="row">
                <LineLink range={{ ...startOfFile(file), line }} />
              </th>
              {columns.map(({ label, of }) => (
                <td key={label.key} style={{ backgroundSize: `${(100 * of(metrics)) / of(launch.metrics)}% 2px` }}>
                  {of(metrics) > 0 && t("number", { value: of(metrics) })}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
