import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { LaunchShape } from "../../checks/finding.ts";
import type { ArrayState, ArrayWrite } from "../../debugger/state.ts";
import { spellIndex } from "../../ir/coordinates.ts";
import { useTexts } from "../i18n/texts.ts";
import { useSize } from "../timeline/use-canvas.ts";
import { bracketed, subscriptsOf } from "./elements.ts";
import { debugTexts } from "./texts.ts";

/** In pixels: of a digit, of the space around a value, and of the scroll bar. */
const WIDTH = { character: 6.6, padding: 8, scrollBar: 12 };
/** In elements. A longer row is wrapped like a flat array. */
const LONGEST_ROW = 1024;

interface ArrayGridProps {
  readonly array: ArrayState;
  /** The element that the user asked for. */
  readonly chosen?: number;
  readonly launch?: LaunchShape;
}

/** A power of two, so that a warp's 32 elements fill whole rows. */
function fittingColumns({ values, shape }: ArrayState, width: number): number {
  const cellWidth = (characters: number): number => characters * WIDTH.character + WIDTH.padding;
  const widest = Math.max(2, ...values.map(({ length }) => length));
  const fitting = (width - WIDTH.scrollBar - cellWidth(bracketed(shape).length)) / cellWidth(widest);
  return 2 ** Math.floor(Math.log2(Math.max(1, fitting)));
}

/** One page of an array. */
export function ArrayGrid({ array, chosen, launch }: ArrayGridProps): ReactNode {
  const t = useTexts(debugTexts);
  const { name, shape, first, values, writes } = array;
  const scroller = useRef<HTMLDivElement>(null);
  const { width } = useSize(scroller);
  const hasRows = shape.length > 1 && shape.at(-1)! <= LONGEST_ROW;
  const columns = Math.min(values.length, hasRows ? shape.at(-1)! : fittingColumns(array, width));
  const rowStarts = Array.from({ length: Math.ceil(values.length / columns) }, (_, row) => first + row * columns);
  const writers = new Map(writes.map((write) => [write.index, write]));

  useLayoutEffect(() => void scroller.current!.scrollTo(0, 0), [first]);
  useLayoutEffect(() => {
    const box = scroller.current!;
    const cell =
      box.querySelector<HTMLElement>("[aria-current=true]") ?? box.querySelector<HTMLElement>("[data-written=true]");
    if (!cell) return;
    const isInSight = cell.offsetLeft + cell.offsetWidth <= box.clientWidth;
    box.scrollTo(isInSight ? 0 : cell.offsetLeft - box.clientWidth / 2, cell.offsetTop - cell.offsetHeight);
  }, [writes, chosen, columns]);

  function titleOf(index: number, writer: ArrayWrite | undefined): string {
    const [element, value] = [name + bracketed(subscriptsOf(index, shape)), values[index - first]];
    if (!writer) return `${element} = ${value}`;
    if (!launch) return t("writtenByKernel", { element, value });
    const [thread, block] = [spellIndex(writer.thread, launch.block), spellIndex(writer.block, launch.grid)];
    return t("writtenBy", { element, value, thread, block });
  }

  function cellAt(index: number): ReactNode {
    const value = values.at(index - first);
    if (value === undefined) return <td key={index} />;
    const writer = writers.get(index);
    return (
      <td
        key={index}
        title={titleOf(index, writer)}
        data-written={writer !== undefined}
        aria-current={index === chosen || undefined}
      >
        {writer ? <mark>{value}</mark> : value}
      </td>
    );
  }

  return (
    <div ref={scroller} className="array-cells" role="group" aria-label={name} tabIndex={0}>
      <table aria-label={name}>
        <tbody>
          {width > 0 &&
            rowStarts.map((start) => (
              <tr key={start}>
                <th scope="row">{bracketed(subscriptsOf(start, shape).slice(0, hasRows ? -1 : undefined))}</th>
                {Array.from({ length: columns }, (_, column) => cellAt(start + column))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
