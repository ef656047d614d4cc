/**
 * What the parser knows of a name: enough to tell a declaration from an expression, and a template's `<` from a
 * comparison. Real lookup is the checker's.
 */
export interface NameEntry {
  readonly kind: "type" | "typeTemplate" | "namespace" | "value" | "function" | "valueTemplate";
  readonly members?: NameScope;
  readonly pack?: boolean;
}

export class NameScope {
  readonly parent: NameScope | undefined;
  /** A template's parameter list: declarations made under it belong to the scope around it. */
  readonly transparent: boolean;
  /** Base classes and namespaces that `using namespace` names. */
  readonly extends: NameScope[] = [];
  /** Of a library class whose body is not parsed yet: declares its members. */
  fill: (() => void) | undefined;
  private readonly entries = new Map<string, NameEntry>();
  private pending: Map<string, (() => unknown)[]> | undefined;

  constructor(parent?: NameScope, transparent: boolean = false) {
    this.parent = parent;
    this.transparent = transparent;
  }

  get home(): NameScope {
    return this.transparent && this.parent ? this.parent.home : this;
  }

  /** Puts off parsing a declaration until its name is looked up or declared again. */
  postpone(id: string, parse: () => unknown): void {
    const earlier = (this.pending ??= new Map()).get(id);
    if (earlier) earlier.push(parse);
    else this.pending.set(id, [parse]);
  }

  declare(id: string, entry: NameEntry): void {
    this.wake(id);
    const overloadsTemplate = entry.kind === "function" && this.entries.get(id)?.kind === "valueTemplate";
    if (!overloadsTemplate) this.entries.set(id, entry);
  }

  own(id: string): NameEntry | undefined {
    this.fill?.();
    this.wake(id);
    return this.entries.get(id);
  }

  private wake(id: string): void {
    const waiting = this.pending?.get(id);
    if (!waiting) return;
    this.pending?.delete(id);
    for (const parse of waiting) parse();
  }

  member(id: string, seen?: Set<NameScope>): NameEntry | undefined {
    let found = this.own(id);
    if (this.extends.length === 0 || (found && found.kind !== "function")) return found;
    const visited = (seen ?? new Set()).add(this);
    for (const other of this.extends) {
      const entry = visited.has(other) ? undefined : other.member(id, visited);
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
