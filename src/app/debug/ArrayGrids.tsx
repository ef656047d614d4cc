import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { ArrayState } from "../../debugger/state.ts";
import { useTexts } from "../i18n/texts.ts";
import { useSize } from "../timeline/use-canvas.ts";
import { Section } from "./Section.tsx";
import { debugTexts } from "./texts.ts";

/** In pixels: of a digit, of the space around a value, and of a row's heading with the scroll bar. */
const WIDTH = { character: 6.6, padding: 9, heading: 60 };

export function ArrayGrids({ arrays }: { readonly arrays: readonly ArrayState[] }): ReactNode {
  const t = useTexts(debugTexts);
  const list = useRef<HTMLDivElement>(null);
  const { width } = useSize(list);
  return (
    <Section title={t("memory")}>
      <div ref={list}>
        {width > 0 &&
          arrays.map((array) => <ArrayGrid key={`${array.space} ${array.name}`} array={array} width={width} />)}
      </div>
    </Section>
  );
}

/** A power of two, so that a warp's 32 elements fill whole rows. */
function columnsFor({ values }: ArrayState, width: number): number {
  const widest = Math.max(3, ...values.map(({ length }) => length));
  const fitting = (width - WIDTH.heading) / (widest * WIDTH.character + WIDTH.padding);
  return Math.min(values.length, 2 ** Math.floor(Math.log2(Math.max(1, fitting))));
}

function ArrayGrid({ array, width }: { readonly array: ArrayState; readonly width: number }): ReactNode {
  const t = useTexts(debugTexts);
  const { name, space, elementType, length, first, values, writes } = array;
  const scroller = useRef<HTMLDivElement>(null);
  const columns = Math.max(1, array.columns ?? columnsFor(array, width));
  const last = first + values.length - 1;
  const firstRow = Math.floor(first / columns);
  const rows = Array.from({ length: Math.floor(last / columns) - firstRow + 1 }, (_, row) => firstRow + row);
  const writers = new Map(writes.map((write) => [write.index, write]));
  const shape = array.columns ? `[${length / columns}][${columns}]` : `[${length}]`;

  useLayoutEffect(() => {
    const written = writes.length > 0 && scroller.current!.querySelector<HTMLElement>('[data-written="true"]');
    if (written) scroller.current!.scrollTop = written.offsetTop - written.offsetHeight;
  }, [writes]);

  function cell(row: number, column: number): ReactNode {
    const index = row * columns + column;
    if (index < first || index > last) return <td key={column} />;
    const value = values[index - first];
    const element = array.columns ? `${name}[${row}][${column}]` : `${name}[${index}]`;
    const writer = writers.get(index);
    const title = writer
      ? t("writtenBy", { element, value, thread: writer.thread, block: writer.block })
      : `${element} = ${value}`;
    return (
      <td key={column} title={title} data-written={writer !== undefined}>
        {writer ? <mark>{value}</mark> : value}
      </td>
    );
  }

  return (
    <div className="array">
      <p>
        <span className="array-space" data-space={space}>
          {t(space)}
        </span>
        <code>
          {elementType} <strong>{name}</strong>
          {shape}
        </code>
        {values.length < length && <span className="muted">{t("window", { first, last, length })}</span>}
        {writes.length > 0 && <mark>{t("written", { count: writes.length })}</mark>}
      </p>
      <div ref={scroller} className="array-cells" role="group" aria-label={name} tabIndex={0}>
        <table aria-label={name}>
          <tbody>
            {rows.map((row) => (
              <tr key={row}>
                <th scope="row">[{array.columns ? row : row * columns}]</th>
                {Array.from({ length: columns }, (_, column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
