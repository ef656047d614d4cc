import { ChevronLeft, ChevronRight, Crosshair } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { ArrayState, DebugState, Evaluation } from "../../debugger/state.ts";
import { useTexts } from "../i18n/texts.ts";
import { IconButton } from "../widgets/Button.tsx";
import { useWorkbench } from "../workbench/context.ts";
import { ArrayGrid } from "./ArrayGrid.tsx";
import { bracketed, readElement, subscriptsOf } from "./elements.ts";
import { Section } from "./Section.tsx";
import { debugTexts } from "./texts.ts";

/** Where the user has moved to in an array. `isMarked` unless they only turned a page. */
interface Position {
  readonly element: number;
  readonly isMarked: boolean;
}

/** Shows one array at a time: the one that the user picked, or else the one that was written last. */
export function Memory({ state }: { readonly state: DebugState }): ReactNode {
  const t = useTexts(debugTexts);
  const { arrays } = state;
  const [picked, setPicked] = useState<string>();
  const [lastWritten, setLastWritten] = useState<string>();
  const [positions, setPositions] = useState<Readonly<Record<string, Position | undefined>>>({});
  const written = arrays.find(({ writes }) => writes.length > 0)?.name;
  if (written && written !== lastWritten) setLastWritten(written);
  // Each block's shared array has an id of its own.
  const named = (name: string | undefined): ArrayState | undefined => arrays.find((each) => each.name === name);
  const keyOf = (array: ArrayState): string => (named(array.name) === array ? array.name : array.id);
  const shown = arrays.find((each) => keyOf(each) === picked) ?? named(lastWritten) ?? arrays[0];
  const key = keyOf(shown);

  const choices = (
    <span className="array-choices" role="group" aria-label={t("arrays")}>
      {arrays.map((array) => (
        <button
          key={keyOf(array)}
          type="button"
          aria-pressed={array === shown}
          data-written={array.writes.length > 0}
          onClick={() => setPicked(keyOf(array))}
        >
          {array.name}
        </button>
      ))}
    </span>
  );
  return (
    <Section title={t("memory")} className="debug-memory" summary={choices}>
      <ArrayView
        key={key}
        state={state}
        array={shown}
        position={positions[key]}
        onMove={(position) => {
          setPicked(key);
          setPositions({ ...positions, [key]: position });
        }}
      />
    </Section>
  );
}

/** The page that holds `element`. The state has only the page of the latest writes, so another is asked for. */
function usePage(array: ArrayState, element: number | undefined): ArrayState {
  const { engine } = useWorkbench();
  const [fetched, setFetched] = useState<ArrayState>();
  const isAtHand = element === undefined || (array.first <= element && element < array.first + array.values.length);
  useEffect(() => {
    if (isAtHand) return undefined;
    let isWanted = true;
    const keep = (page: ArrayState | undefined): void => void (isWanted && setFetched(page));
    // A worker that has died ends the session, which the pane then shows.
    engine.call((service) => service.debugArrayPage(array.id, element)).then(keep, () => keep(undefined));
    return () => {
      isWanted = false;
    };
  }, [engine, array, element, isAtHand]);
  return isAtHand ? array : (fetched ?? array);
}

interface ArrayViewProps {
  readonly state: DebugState;
  readonly array: ArrayState;
  readonly position?: Position;
  readonly onMove: (position: Position | undefined) => void;
}

function ArrayView({ state, array, position, onMove }: ArrayViewProps): ReactNode {
  const t = useTexts(debugTexts);
  const { engine } = useWorkbench();
  const page = usePage(array, position?.element);
  const [problem, setProblem] = useState<{ readonly text: string; readonly state: DebugState }>();
  const { name, space, elementType, shape, length, first, values, writes } = page;
  const end = first + values.length;

  function mark(element: number | undefined, text: string): void {
    setProblem(element === undefined ? { text, state } : undefined);
    if (element !== undefined) onMove({ element, isMarked: true });
  }

  async function goTo(typed: string): Promise<void> {
    if (typed.trim() === "") return onMove(undefined);
    let error: string | undefined;
    const element = await readElement(typed, array, async (expression) => {
      const result = await engine.call<Evaluation>((service) => service.debugEvaluate(expression));
      if (result.ok) return result.number;
      error = result.error;
      return undefined;
    });
    mark(element, error ?? t("noSuchElement", { last: name + bracketed(subscriptsOf(length - 1, shape)) }));
  }

  async function goToTouched(): Promise<void> {
    mark(await engine.call((service) => service.debugTouchedElement(array.id)), t("notTouched", { name }));
  }

  function pageButton(direction: "previousPage" | "nextPage", element: number): ReactNode {
    const able = element >= 0 && element < length;
    return (
      <IconButton
        icon={direction === "nextPage" ? ChevronRight : ChevronLeft}
        label={t(direction)}
        aria-disabled={!able}
        onClick={() => able && onMove({ element, isMarked: false })}
      />
    );
  }

  return (
    <div className="array">
      <p>
        <span className="array-space" data-space={space}>
          {t(space)}
        </span>
        <code title={`${elementType} ${name}${bracketed(shape)}`}>{elementType + bracketed(shape)}</code>
        {writes.length > 0 && <mark>{t("written", { count: writes.length })}</mark>}
      </p>
      <form
        className="debug-form array-moves"
        onSubmit={(event) => {
          event.preventDefault();
          void goTo(new FormData(event.currentTarget).get("element") as string);
        }}
      >
        <input
          name="element"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          enterKeyHint="go"
          aria-label={t("goToElement", { name })}
          title={t("goToElement", { name })}
          placeholder={t(shape.length > 1 ? "rowExample" : "elementExample")}
        />
        {state.focus && <IconButton icon={Crosshair} label={t("goToTouched")} onClick={() => void goToTouched()} />}
        {values.length < length && (
          <>
            {pageButton("previousPage", first - 1)}
            <span className="muted" title={t("window", { first, last: end - 1, length })}>
              {first}–{end - 1}
            </span>
            {pageButton("nextPage", end)}
          </>
        )}
      </form>
      <p className="array-problem" role="status">
        {problem?.state === state && problem.text}
      </p>
      <ArrayGrid array={page} chosen={position?.isMarked ? position.element : undefined} launch={state.block?.launch} />
    </div>
  );
}
