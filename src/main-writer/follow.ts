// Follows a function's parameters through the typed tree, in one pass, into every call and launch. See uses.ts.
import type { Unit } from "../compiler/check/context.ts";
import { subexpressions, substatements } from "../compiler/check/model/children.ts";
import { type FunctionSymbol, inLibrary, isBuiltInVariable, type Variable } from "../compiler/check/model/symbols.ts";
import type { Expression, ExpressionOf, Statement } from "../compiler/check/model/tree.ts";
import { innermostElement } from "../compiler/check/model/types.ts";
import { noteLibraryCall } from "./library-calls.ts";
import { noteArithmetic, noteIndex, noteNamedConstant } from "./patterns.ts";
import { addTo, AXES, type Origins, type Role, Uses } from "./uses.ts";

const NONE: Origins = new Set();
const MAX_CALLS = 2000;
const BUILT_IN_PATHS = ["threadIdx", "blockIdx", "blockDim", "gridDim"].flatMap((name) =>
  AXES.map((axis) => `${name}.${axis}`),
);

const union = (all: readonly Origins[]): Origins => new Set(all.flatMap((origins) => [...origins]));

/** The expression with its casts and addresses taken off, and those under it, down to a variable or a pointer's value. */
function spine(e: Expression): Expression[] {
  const isEnd = e.kind === "load" || e.kind === "call" || e.kind === "binary" || e.kind === "conditional";
  const inner = isEnd ? undefined : subexpressions(e).at(0);
  return inner ? [e, ...spine(inner)] : [e];
}

function functionIn(e: Expression): FunctionSymbol | undefined {
  const last = spine(e).at(-1);
  return last?.kind === "function" ? last.function : undefined;
}

export interface Seeds {
  /** The origin of each parameter. */
  readonly names: readonly string[];
  /** Every parameter and member of one that has a value of its own. */
  readonly paths: ReadonlySet<string>;
  /** Those that are buffers or tensors. */
  readonly memory: ReadonlySet<string>;
}

class Follower {
  readonly uses = new Uses();
  private readonly unit: Unit;
  private readonly seeds: Seeds;
  private readonly values = new Map<Variable, Origins>();
  private readonly indices = new WeakMap<Expression, Origins>();
  private readonly results = new Map<FunctionSymbol, Map<string, Origins>>();
  private returned: Origins[] = [];
  private onDevice = false;
  private calls = 0;

  constructor(unit: Unit, seeds: Seeds) {
    this.unit = unit;
    this.seeds = seeds;
  }

  enter(callee: FunctionSymbol, args: readonly Origins[]): Origins {
    const known = this.results.get(callee) ?? new Map<string, Origins>();
    const key = args.map((origins) => [...origins].join()).join(";");
    if (known.has(key) || this.calls++ > MAX_CALLS) return known.get(key) ?? NONE;
    this.results.set(callee, known.set(key, NONE));
    this.unit.check.define(this.unit, callee);
    if (!callee.body) return union(args);
    this.uses.reached.add(callee);
    const { returned, onDevice } = this;
    this.returned = [];
    this.onDevice ||= callee.space === "kernel";
    if (callee.space === "kernel") this.uses.note(union(args), "onDevice");
    callee.body.parameters.forEach((parameter, index) => this.values.set(parameter, args[index] ?? NONE));
    this.statement(callee.body.statement);
    const result = union(this.returned);
    known.set(key, result);
    Object.assign(this, { returned, onDevice });
    return result;
  }

  private statement(s: Statement): void {
    if (s.kind === "evaluate") this.value(s.expression);
    else if (s.kind === "declare") this.values.set(s.variable, s.initializer ? this.value(s.initializer) : NONE);
    else if (s.kind === "return" && s.value) this.returned.push(this.value(s.value));
    else if (s.kind === "switch") this.value(s.value);
    else if ("condition" in s && s.condition) this.value(s.condition);
    for (const inner of substatements(s)) this.statement(inner);
    if (s.kind !== "loop") return;
    if (s.step) this.value(s.step);
    // From the second turn on, the condition tests what the loop has computed.
    if (s.condition) this.value(s.condition);
  }

  private value(e: Expression): Origins {
    if (this.onDevice) noteNamedConstant(this.uses, e);
    switch (e.kind) {
      case "variable":
        return this.variable(e.variable);
      case "part":
        return this.member(e);
      case "load":
      case "copy":
        return this.load(subexpressions(e)[0]);
      case "offset": {
        const [pointer, index] = [this.value(e.pointer), this.value(e.index)];
        this.indices.set(e, index);
        noteIndex(this.uses, spine(e.pointer), index);
        return pointer;
      }
      case "binary":
        return noteArithmetic(this.uses, e, this.value(e.left), this.value(e.right), this.onDevice);
      case "conditional":
        this.value(e.condition);
        return union([this.value(e.whenTrue), this.value(e.whenFalse)]);
      case "assign":
        return this.store(
          e.target,
          e.value.category === "prvalue" ? this.value(e.value) : this.load(e.value),
          "scatters",
        );
      case "update":
        this.load(e.target);
        return this.store(e.target, this.value(e.operand), "tallies");
      case "statements":
        return this.sequence(e);
      case "call":
        return this.call(e);
      case "function":
        // A kernel that is named outside `<<<>>>` is on its way to `cudaLaunchKernel` or to a pointer.
        return e.function.space === "kernel" ? this.enter(e.function, []) : NONE;
      default:
        return union(subexpressions(e).map((inner) => this.value(inner)));
    }
  }

  private variable(variable: Variable): Origins {
    if (isBuiltInVariable(variable)) return new Set([variable.name]);
    const { type } = variable;
    this.uses.hasShared ||= variable.space === "shared" || variable.space === "dynamic-shared";
    if (variable.space === "dynamic-shared") this.uses.dynamicShared ??= innermostElement(type);
    return this.values.get(variable) ?? NONE;
  }

  private member({ object, field }: ExpressionOf<"part">): Origins {
    const whole = this.value(object);
    if (!field) return whole;
    const captured = [...(field.member.owner.captures ?? [])].find(([, holder]) => holder === field)?.[0];
    if (captured && captured !== "this") return this.variable(captured);
    const parts = [...whole].flatMap((origin) => {
      const path = `${origin}.${field.name}`;
      if (BUILT_IN_PATHS.includes(path)) this.uses.builtIns.add(path);
      if (BUILT_IN_PATHS.includes(path) || this.seeds.paths.has(path)) return [path];
      const isOtherMember = this.seeds.paths.has(origin.replace(/\.\w+$/, `.${field.name}`));
      return isOtherMember && origin.includes(".") && !origin.endsWith(`.${field.name}`) ? [] : [origin];
    });
    return new Set(parts);
  }

  /** The buffers in which a place may lie. */
  private buffersOf(place: Expression, origins: Origins): string[] {
    const isElement = place.type.kind !== "pointer" && spine(place).some(({ kind }) => kind === "dereference");
    const buffers = isElement ? [...origins].filter((origin) => this.seeds.memory.has(origin)) : [];
    this.uses.note(buffers, this.onDevice ? "onDevice" : "onHost");
    return buffers;
  }

  private load(place: Expression): Origins {
    const origins = this.value(place);
    const buffers = this.buffersOf(place, origins);
    this.uses.note(buffers, "read");
    for (const buffer of buffers) addTo(this.uses.elementTypes, `*${buffer}`, place.type);
    return new Set([...origins].map((origin) => (buffers.includes(origin) ? `*${origin}` : origin)));
  }

  private store(place: Expression, value: Origins, indexRole: Role): Origins {
    const origins = this.value(place);
    const buffers = this.buffersOf(place, origins);
    this.uses.note(buffers, "written");
    for (const buffer of buffers) addTo(this.uses.elementTypes, `*${buffer}`, place.type);
    const isUpdate = buffers.some((buffer) => value.has(`*${buffer}`));
    this.noteIndices(place, isUpdate ? "tallies" : indexRole);
    const root = spine(place).at(-1);
    if (root?.kind === "variable") this.values.set(root.variable, union([origins, value]));
    return value;
  }

  private noteIndices(place: Expression, role: Role): void {
    for (const each of spine(place)) this.uses.note(this.indices.get(each) ?? NONE, role);
  }

  /** A launch is its sizes and arguments in hidden variables, an array of pointers to those, and a call of `launch`. */
  private sequence({ statements, result }: ExpressionOf<"statements">): Origins {
    const [pointers, last] = statements.slice(-2);
    const call = last?.kind === "evaluate" ? spine(last.expression).at(-1) : undefined;
    const callee = call?.kind === "call" ? functionIn(call.callee) : undefined;
    const kernel = call?.kind === "call" && callee?.name === "launch" && inLibrary(callee) && functionIn(call.args[0]);
    for (const s of kernel ? statements.slice(0, -1) : statements) this.statement(s);
    if (kernel && pointers.kind === "declare" && pointers.initializer)
      this.enter(
        kernel,
        subexpressions(pointers.initializer).map((pointer) => this.value(pointer)),
      );
    return result ? this.value(result) : NONE;
  }

  private call(e: ExpressionOf<"call">): Origins {
    const args = [...e.args, ...(e.extras ?? [])].map((argument) => this.value(argument));
    const callee = functionIn(e.callee);
    if (!callee) return union(args);
    if (!inLibrary(callee)) return this.enter(callee, args);
    if (callee.name.startsWith("atomic") && e.args.length > 0) this.noteIndices(e.args[0], "tallies");
    return noteLibraryCall(this.uses, callee, e.args, args) ?? union(args);
  }
}

export function usesOf(unit: Unit, entry: FunctionSymbol, seeds: Seeds): Uses {
  const follower = new Follower(unit, seeds);
  follower.enter(
    entry,
    seeds.names.map((name) => new Set([name])),
  );
  return follower.uses;
}
