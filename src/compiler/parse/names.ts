import type { NameKind, Postponed } from "../token.ts";

/**
 * What the parser knows of a name: enough to tell a declaration from an expression, and a template's `<` from a
 * comparison. Real lookup is the checker's.
 */
export interface NameEntry {
  readonly kind: NameKind;
  readonly members?: NameScope;
  readonly pack?: boolean;
  /** A template's parameter, or a name whose type is written with one. Where in doubt, it is not set. */
  readonly dependent?: boolean;
}

export const PLAIN_ENTRIES = {
  value: { kind: "value" },
  function: { kind: "function" },
  valueTemplate: { kind: "valueTemplate" },
  concept: { kind: "concept" },
} as const satisfies Record<string, NameEntry>;

/** A type of the library. Its declarations are parsed once its members are asked for, and then replace this entry. */
class SkimmedType implements NameEntry {
  readonly kind: NameKind;
  readonly parsers: ((id: string) => unknown)[];
  private readonly scope: NameScope;
  private readonly id: string;

  constructor(kind: NameKind, scope: NameScope, id: string, parse: (id: string) => unknown) {
    this.kind = kind;
    this.parsers = [parse];
    this.scope = scope;
    this.id = id;
  }

  get members(): NameScope | undefined {
    for (const parse of this.parsers.splice(0)) parse(this.id);
    const parsed = this.scope.own(this.id);
    return parsed === this ? undefined : parsed?.members;
  }
}

export class NameScope {
  readonly parent: NameScope | undefined;
  /** A template's parameter list: declarations made under it belong to the scope around it. */
  readonly transparent: boolean;
  /** Base classes and namespaces that `using namespace` names. */
  readonly extends: NameScope[] = [];
  /** Of a library class whose body is not parsed yet: declares its members. */
  fill: (() => void) | undefined;
  private entries: Map<string, NameEntry> | undefined;

  constructor(parent?: NameScope, transparent: boolean = false) {
    this.parent = parent;
    this.transparent = transparent;
  }

  get home(): NameScope {
    return this.transparent && this.parent ? this.parent.home : this;
  }

  declare(id: string, entry: NameEntry): void {
    const overloadsTemplate = entry.kind === "function" && this.entries?.get(id)?.kind === "valueTemplate";
    if (!overloadsTemplate) (this.entries ??= new Map()).set(id, entry);
  }

  /** Declares names whose declarations are not parsed yet. There are thousands, so this does all in one loop. */
  announce(postponed: Postponed, parse: (id: string) => unknown): void {
    const { names } = postponed;
    const entries = (this.entries ??= new Map());
    for (let index = 0, count = names.length; index < count; index++) {
      const id = names[index];
      const kind = postponed.kindOf(index);
      if (kind === "type" || kind === "typeTemplate") {
        const entry = entries.get(id);
        if (!entry) entries.set(id, new SkimmedType(kind, this, id, parse));
        else if (entry instanceof SkimmedType) entry.parsers.push(parse);
        else parse(id);
      } else if (kind === "value" || kind === "valueTemplate" || kind === "concept")
        entries.set(id, PLAIN_ENTRIES[kind]);
      else if (entries.get(id)?.kind !== "valueTemplate") entries.set(id, PLAIN_ENTRIES.function);
    }
  }

  own(id: string): NameEntry | undefined {
    this.fill?.();
    return this.entries?.get(id);
  }

  member(id: string, seen?: Set<NameScope>): NameEntry | undefined {
    const found = this.own(id);
    return this.extends.length === 0 || (found && found.kind !== "function") ? found : this.inherited(id, found, seen);
  }

  private inherited(id: string, own: NameEntry | undefined, seen: Set<NameScope> | undefined): NameEntry | undefined {
    let found = own;
    let visited = seen;
    for (let index = 0; index < this.extends.length; index++) {
      const other = this.extends[index];
      if (other.extends.length > 0 || other.fill) visited = (visited ?? new Set()).add(this);
      const entry = visited?.has(other) ? undefined : other.member(id, visited);
      if (!found || entry?.kind === "valueTemplate") found = entry;
    }
    return found;
  }

  find(id: string): NameEntry | undefined {
    const found = this.member(id);
    if (found && found.kind !== "function") return found;
    const outer = this.parent?.find(id);
    return !found || outer?.kind === "valueTemplate" ? outer : found;
  }
}

export function namesType(entry: NameEntry | undefined): boolean {
  return entry?.kind === "type" || entry?.kind === "typeTemplate";
}
