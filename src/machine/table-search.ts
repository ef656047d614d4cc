/** Finds an entry by name. The tables are made only as a search reaches them, so the rarely used should come last. */
export function tableSearch<Entry>(
  tables: Iterable<Readonly<Record<string, Entry>>>,
): (name: string) => Entry | undefined {
  const rest = tables[Symbol.iterator]();
  const made: Readonly<Record<string, Entry>>[] = [];
  return (name) => {
    for (let index = 0; ; index++) {
      const table = made[index] ?? rest.next().value;
      if (!table) return undefined;
      made[index] = table;
      if (Object.hasOwn(table, name)) return table[name];
    }
  };
}
