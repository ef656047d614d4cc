import type { ClassSymbol, Entity, FunctionSymbol } from "./symbols.ts";

/** `template` holds template arguments, and `expansion` one element of each pack that is being expanded. */
export type ScopeKind = "namespace" | "class" | "enum" | "function" | "block" | "template" | "expansion";

type Declare = (name: string) => void;

const inTurn =
  (first: Declare, second: Declare): Declare =>
  (name) => {
    first(name);
    second(name);
  };

const NONE: readonly Entity[] = [];

export class Scope {
  readonly kind: ScopeKind;
  readonly parent: Scope | undefined;
  /** Of a namespace. */
  name = "";
  /** The body of a function or a loop, which cannot declare again what its head does. */
  continuesParent = false;
  class: ClassSymbol | undefined;
  function: FunctionSymbol | undefined;
  /** Namespaces that `using namespace` or `inline namespace` brings in, and whether the library did that. */
  readonly usings: { readonly scope: Scope; readonly library: boolean }[] = [];
  private readonly entities = new Map<string, Entity[]>();
  private outwards: readonly Scope[] | undefined;
  private pending: Map<string, Declare> | undefined;

  constructor(kind: ScopeKind, parent?: Scope) {
    this.kind = kind;
    this.parent = parent;
  }

  add(name: string, entity: Entity): void {
    const earlier = this.entities.get(name);
    if (earlier) earlier.push(entity);
    else this.entities.set(name, [entity]);
  }

  remove(name: string, entity: Entity): void {
    this.entities.set(
      name,
      this.declared(name).filter((other) => other !== entity),
    );
  }

  /** Puts off a declaration until its name is looked up. Most of the library never is. */
  postpone(name: string, declare: Declare): void {
    this.postponeAll([name], declare);
  }

  postponeAll(names: readonly string[], declare: Declare): void {
    const pending = (this.pending ??= new Map());
    for (let index = 0, count = names.length; index < count; index++) {
      const earlier = pending.get(names[index]);
      pending.set(names[index], earlier ? inTurn(earlier, declare) : declare);
    }
  }

  own(name: string): readonly Entity[] {
    // An enum postpones its enumerators when one of them wakes it.
    for (let declare; (declare = this.pending?.get(name));) {
      this.pending?.delete(name);
      declare(name);
    }
    return this.entities.get(name) ?? NONE;
  }

  /** Without waking postponed declarations. */
  declared(name: string): readonly Entity[] {
    return this.entities.get(name) ?? NONE;
  }

  names(): string[] {
    return [...this.entities.keys(), ...(this.pending?.keys() ?? [])];
  }

  /** This scope and those around it, innermost first. */
  chain(): readonly Scope[] {
    return (this.outwards ??= [this, ...(this.parent?.chain() ?? [])]);
  }

  get namespace(): Scope {
    return this.kind === "namespace" || !this.parent ? this : this.parent.namespace;
  }

  /** Where a declaration that is written in this scope belongs. */
  get home(): Scope {
    return this.parent && (this.kind === "template" || this.kind === "expansion") ? this.parent.home : this;
  }
}
