import { X } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { DebugState, DisplayState, VariableState } from "../../debugger/state.ts";
import { WARP_SIZE } from "../../machine/views.ts";
import { useTexts } from "../i18n/texts.ts";
import { IconButton } from "../widgets/Button.tsx";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand } from "./commands.ts";
import { coordinates, focusCommand } from "./coordinates.ts";
import { Section } from "./Section.tsx";
import { debugTexts } from "./texts.ts";

/** Each variable's value in the focused thread, and beside it in every lane of that thread's warp. */
export function Variables({ state }: { readonly state: DebugState }): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const { displays, focus, block, arrays } = state;
  // An array is better seen as a grid, in the Memory view.
  const variables = state.variables.filter(
    ({ name, type }) => !type.endsWith("]") || !arrays.some((array) => array.name === name),
  );
  const scroller = useRef<HTMLDivElement>(null);
  const firstThread = (focus?.warp ?? 0) * WARP_SIZE;
  const lanes = block?.threads.slice(firstThread, firstThread + WARP_SIZE) ?? [];
  const focusedLane = focus?.lane;

  // Columns change their width with the values, which may push the focused lane out of sight.
  useLayoutEffect(() => {
    const box = scroller.current;
    const heading = box?.querySelector<HTMLElement>(`th[data-lane="${focusedLane}"]`);
    if (!box || !heading) return;
    const { left, right, width } = heading.getBoundingClientRect();
    const [start, end] = [box.querySelector("th + th")!, box].map((each) => each.getBoundingClientRect().right);
    if (left < start - 1 || right > end) box.scrollLeft += left + width / 2 - (start + end) / 2;
  }, [focusedLane, state.variables]);

  // The variable that was declared last is the likeliest to matter.
  useLayoutEffect(() => {
    if (scroller.current) scroller.current.scrollTop = scroller.current.scrollHeight;
  }, [variables.length]);

  function laneCells({ lanes: values = [] }: VariableState): ReactNode {
    const distinct = new Set(values.filter((value) => value !== null));
    if (distinct.size < 2) {
      const isEverywhere = distinct.size === 1 && lanes.every((_, lane) => values[lane] !== null);
      if (isEverywhere || distinct.size === 0) {
        return (
          <td colSpan={lanes.length} className="lanes-alike">
            <span>{isEverywhere && t("sameInAll")}</span>
          </td>
        );
      }
    }
    return lanes.map(({ status }, lane) => (
      <td key={lane} data-focused={lane === focusedLane} data-status={status}>
        {values[lane] ?? "·"}
      </td>
    ));
  }

  return (
    <Section title={t("variables")} className="debug-variables" summary={<DisplayForm />}>
      {variables.length === 0 ? (
        <p className="muted">{t("noVariables")}</p>
      ) : (
        <div ref={scroller} className="variables" data-lanes={lanes.length > 0}>
          <table aria-label={t("variables")} aria-description={focus && t("lanesOf", { warp: focus.warp })}>
            <thead>
              <tr>
                <th scope="col">{t("name")}</th>
                <th scope="col">{t("value")}</th>
                {lanes.map(({ status }, lane) => (
                  <th key={lane} scope="col" data-lane={lane} data-focused={lane === focusedLane}>
                    <button
                      type="button"
                      tabIndex={lane === focusedLane ? 0 : -1}
                      disabled={status === "exited"}
                      aria-label={t("focusLane", { lane })}
                      title={t("laneIs", { lane, thread: coordinates(firstThread + lane, block!.launch.block) })}
                      onClick={() =>
                        void debugCommand(workbench, focusCommand(block!.launch, block!.index, firstThread + lane))
                      }
                    >
                      {lane}
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {variables.map((variable, index) => (
                <tr key={index}>
                  <th scope="row" title={`${variable.type} ${variable.name}`}>
                    {variable.name}
                  </th>
                  <td title={variable.value}>{variable.value}</td>
                  {lanes.length > 0 && laneCells(variable)}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <Displays displays={displays} />
    </Section>
  );
}

function Displays({ displays }: { readonly displays: readonly DisplayState[] }): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  return (
    <ul className="debug-list debug-displays">
      {displays.map(({ number, expression, value }) => (
        <li key={number}>
          <code>
            {expression} = {value ?? <span className="muted">{t("notInScope")}</span>}
          </code>
          <IconButton
            icon={X}
            label={t("removeDisplay", { expression })}
            onClick={() => void debugCommand(workbench, `undisplay ${number}`)}
          />
        </li>
      ))}
    </ul>
  );
}

function DisplayForm(): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  return (
    <form
      className="debug-form display-form"
      action={(data) => debugCommand(workbench, `display ${data.get("expression") as string}`)}
    >
      <input
        name="expression"
        required
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        aria-label={t("addDisplay")}
        title={t("addDisplay")}
        placeholder={t("displayExample")}
      />
    </form>
  );
}
