// What a linker does: it decides which unit's definition a name stands for. Lowering asks as it comes to each name.
import type { Side } from "../../ir/program.ts";
import type { Unit } from "../check/context.ts";
import type { Scope } from "../check/model/scope.ts";
import { type FunctionSymbol, inLibrary, type Variable } from "../check/model/symbols.ts";
import type { Type } from "../check/model/types.ts";
import { LinkNames } from "./names.ts";

/** One unit as each side sees it. They are the same unless its source tests `__CUDA_ARCH__`. */
export type UnitSides = Readonly<Record<Side, Unit>>;

export type Linkable = FunctionSymbol | Variable;

/** A use in one unit of something that lives on the GPU reaches another unit only if both have `-rdc=true`. */
function shareDeviceCode(a: Unit, b: Unit): boolean {
  return a.index === b.index || (a.build.relocatable && b.build.relocatable && b.language === "cuda");
}

export class SymbolTable {
  /** In the order of linking. */
  readonly units: readonly UnitSides[];
  private readonly byGlobalScope = new Map<Scope, Unit>();
  private readonly names = new LinkNames((scope) => this.unitOf({ scope }));
  private readonly definitions: Partial<Record<Side, Map<string, Linkable[]>>> = {};
  private readonly chosen: Record<Side, Map<Linkable, Linkable>> = { host: new Map(), device: new Map() };

  constructor(units: readonly UnitSides[]) {
    this.units = units;
    for (const unit of units.flatMap(({ host, device }) => [host, device])) this.byGlobalScope.set(unit.global, unit);
  }

  /** One unit, compiled once, has nothing to link. */
  private get isAlone(): boolean {
    return this.byGlobalScope.size === 1;
  }

  unitOf({ scope }: { readonly scope: Scope }): Unit {
    return this.byGlobalScope.get(scope.chain().at(-1)!) ?? this.units[0].host;
  }

  nameOf(entity: Linkable): string {
    return entity.kind === "function" ? this.names.ofFunction(entity) : this.names.ofVariable(entity);
  }

  /** The same for a type wherever it is declared. */
  nameOfType(type: Type): string {
    return this.isAlone ? type.key : this.names.ofType(type);
  }

  /** All that the units define under each name, in the order of linking. */
  definitionsOn(side: Side): ReadonlyMap<string, Linkable[]> {
    if (this.definitions[side]) return this.definitions[side];
    const byName = new Map<string, Linkable[]>();
    for (const { [side]: unit } of this.units) {
      for (const entity of new Set([...unit.definitions, ...unit.queue])) {
        const name = this.nameOf(entity);
        byName.set(name, [...(byName.get(name) ?? []), entity]);
      }
    }
    return (this.definitions[side] = byName);
  }

  /** The definition that a use on one side reaches. Where there is none, it is the declaration itself. */
  resolve<Entity extends Linkable>(entity: Entity, side: Side): Entity {
    if (this.isAlone || (entity.kind === "variable" && !entity.linkage)) return entity;
    if (!this.chosen[side].has(entity)) this.chosen[side].set(entity, this.choose(entity, side));
    return this.chosen[side].get(entity) as Entity;
  }

  private choose(entity: Linkable, side: Side): Linkable {
    const name = this.nameOf(entity);
    const byName = this.definitionsOn(side) as Map<string, Linkable[]>;
    const known = byName.get(name) ?? [];
    const found = known.find((other) => this.reaches(entity, other, side) && this.isDefined(other));
    // The library's code and the templates that it uses are checked only now. The first use stands for all.
    if (!found && this.isDefined(entity)) byName.set(name, [...known, entity]);
    return found ?? entity;
  }

  private reaches(use: Linkable, definition: Linkable, side: Side): boolean {
    if (use.kind !== definition.kind || inLibrary(use) !== inLibrary(definition)) return false;
    const [from, to] = [this.unitOf(use), this.unitOf(definition)];
    if (use.kind === "variable" && use.space === "host") return side === "host" || from === to;
    // Any unit can launch a kernel, unless it is a template: nvcc 13 keeps those to their unit without `-rdc=true`.
    if (use.kind === "function" && use.space === "kernel" && !use.instanceOf) return definition.space === "kernel";
    if (use.kind === "function" && side === "host") return definition.space !== "device";
    return shareDeviceCode(from, to) && (definition.space !== "host" || use.space === "host");
  }

  private isDefined(entity: Linkable): boolean {
    const unit = this.unitOf(entity);
    if (entity.kind === "variable") unit.check.defineVariable(unit, entity);
    else unit.check.define(unit, entity);
    return entity.kind === "variable" ? entity.defined : entity.state !== "declared";
  }
}
