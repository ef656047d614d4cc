import type { Item, WorkState } from "./store.ts";

type Items = Pick<WorkState, "items">;

/** The items whose keys begin with one name, such as all projects, with their type. */
export interface Kind<Value> {
  key(id: string): string;
  /** Absent if the value is not one of this kind. */
  parse(value: unknown): Value | undefined;
  get(state: Items, id: string): Value | undefined;
  /** By id. It stays the same object until the store changes. */
  all(state: Items): Readonly<Record<string, Value>>;
  /** When the item last changed, or 0. */
  timeOf(state: Items, id: string): number;
}

/** An import can bring any value, so `parse` must check it. An item that fails is passed over, and stays in the store. */
export function defineKind<Value>(name: string, parse: (value: unknown) => Value | undefined): Kind<Value> {
  const key = (id: string): string => `${name}/${id}`;
  const values = new WeakMap<Item, Value | undefined>();
  const lists = new WeakMap<Items["items"], Record<string, Value>>();

  function get({ items }: Items, id: string): Value | undefined {
    const item = items.get(key(id));
    if (item && !values.has(item)) values.set(item, parse(item.value));
    return item && values.get(item);
  }

  function all({ items }: Items): Record<string, Value> {
    if (!lists.has(items)) {
      const ids = [...items.keys()]
        .filter((each) => each.startsWith(key("")))
        .map((each) => each.slice(key("").length));
      const entries = ids.map((id) => [id, get({ items }, id)]).filter(([, value]) => value !== undefined);
      lists.set(items, Object.fromEntries(entries));
    }
    return lists.get(items)!;
  }

  return { key, parse, get, all, timeOf: ({ items }, id) => items.get(key(id))?.time ?? 0 };
}
