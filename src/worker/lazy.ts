type Service = Record<string, (...args: never[]) => Promise<unknown>>;

/** Stands in for a service whose code is fetched at its first call. `calls` names them all, as a record's keys. */
export function lazily<Calls extends Service>(load: () => Promise<Calls>, calls: Record<keyof Calls, true>): Calls {
  const standIns = Object.keys(calls).map((name) => [name, async (...args: never[]) => (await load())[name](...args)]);
  return Object.fromEntries(standIns);
}
