import type { Operand } from "../../ir/instructions.ts";
import type { IrFunction, KernelParameter, Side } from "../../ir/program.ts";
import { spanOf } from "../check/context.ts";
import { storedType } from "../check/model/nodes.ts";
import { spellFunctionName, spellSignature } from "../check/model/spelling.ts";
import type { FunctionBody, FunctionSymbol, Variable } from "../check/model/symbols.ts";
import type { Statement } from "../check/model/tree.ts";
import { isCompound } from "../check/model/types.ts";
import { lastPart } from "../parse/syntax.ts";
import { rangeOfTokens, type Token } from "../token.ts";
import { emitPads } from "./cleanups.ts";
import { Emitter, i32, i64 } from "./emitter.ts";
import { effect, initialize, place, value } from "./expressions.ts";
import { at, type Forwarding, type Frame, type Home, type Linker, type Recursion } from "./frame.ts";
import { callFunction, callVirtual } from "./invocation.ts";
import { layoutOf } from "./layouts.ts";
import { fillHome, showing, showVariable, variableSlot } from "./locals.ts";
import { handedOver } from "./long-double.ts";
import { displaced, displacedUnlessNull } from "./memory.ts";
import { heldAs, isExtended } from "./scalars.ts";
import { lowerStatement } from "./statements.ts";
import { missingResult } from "./unset.ts";

const RECURSION: Recursion = { value, place, initialize, effect, statement: lowerStatement };

interface Heading {
  readonly name: string;
  readonly signature: string;
  readonly side: Side;
  readonly at: Token;
  readonly symbol?: FunctionSymbol;
  readonly catches: boolean;
}

/** `parameters` makes the registers that receive the arguments, and gives what emits the code. */
function build(linker: Linker, heading: Heading, parameters: (f: Frame) => () => void): IrFunction {
  const { name, signature, side, symbol } = heading;
  const range = rangeOfTokens(heading.at);
  for (let flagCount = 0; ;) {
    const out = new Emitter(range);
    const f: Frame = {
      lower: RECURSION,
      linker,
      out,
      side,
      symbol,
      catches: heading.catches && side === "host",
      homes: new Map(),
      labels: new Map(),
      variables: [],
      barrierLoops: [],
      pads: [],
      flags: [],
      flagsUsed: 0,
      stale: false,
      barriers: 0,
    };
    const emitBody = parameters(f);
    const parameterCount = out.registers.length;
    for (let index = 0; index < flagCount; index++) f.flags.push(out.register("i32"));
    for (const flag of f.flags) out.move(flag, i32(0));
    showing(f, emitBody);
    emitPads(f);
    const barrierLoops = f.barrierLoops.toSorted((a, b) => a.start - b.start || b.end - a.end);
    if (!f.stale)
      return {
        name,
        signature,
        side,
        range,
        registers: out.registers,
        parameterCount,
        slots: out.slots,
        code: out.finish(),
        barrierLoops,
        variables: f.variables,
      };
    flagCount = f.flagsUsed;
  }
}

function headingOf(linker: Linker, symbol: FunctionSymbol, side: Side): Heading {
  const at = symbol.syntax ? lastPart(symbol.syntax.name).token : symbol.at;
  return {
    name: spellFunctionName(symbol),
    signature: spellSignature(symbol),
    side,
    at,
    symbol,
    catches: linker.usesTry,
  };
}

function receive(f: Frame, parameter: Variable, isKernel: boolean): Home & { kind: "memory" | "register" } {
  if (!isCompound(parameter.type))
    return { kind: "register", register: f.out.register(heldAs(f, storedType(parameter.type))) };
  return { kind: "memory", address: isKernel ? variableSlot(f, parameter) : f.out.register("i64") };
}

function settle(f: Frame, parameter: Variable, received: Home & { kind: "memory" | "register" }): void {
  let home = received;
  if (received.kind === "register" && (f.linker.facts.inMemory.has(parameter) || isExtended(f, parameter.type))) {
    home = { kind: "memory", address: variableSlot(f, parameter) };
    fillHome(f, parameter, home, received.register);
  }
  f.homes.set(parameter, home);
  showVariable(f, parameter, home);
}

export function lowerFunction(
  linker: Linker,
  symbol: FunctionSymbol,
  body: FunctionBody,
  side: Side,
): { lowered: IrFunction; parameters: KernelParameter[] } {
  const { result, variadic } = symbol.type;
  let parameters: KernelParameter[] = [];
  const lowered = build(linker, headingOf(linker, symbol, side), (f) => {
    if (isCompound(result)) f.result = f.out.register("i64");
    const homes = body.parameters.map((parameter) => receive(f, parameter, symbol.space === "kernel"));
    if (variadic) f.variadic = f.out.register("i64");
    parameters = body.parameters.map(({ name, type }, index) => {
      const home = homes[index];
      return {
        name,
        layout: layoutOf(storedType(type)),
        slot: home.kind === "memory" ? home.address.index : undefined,
      };
    });
    return () => {
      for (const [index, parameter] of body.parameters.entries()) settle(f, parameter, homes[index]);
      // The closing brace still sees the outermost block's variables.
      const firstLocal = f.variables.length;
      lowerStatement(f, body.statement);
      const end = f.out.code.length;
      f.out.startsStatement = true;
      at(f, spanOf(body.end));
      f.out.emit({ op: "return", value: missingResult(f, symbol), explicit: false });
      f.out.startsStatement = false;
      for (const variable of f.variables.slice(firstLocal)) if (variable.end === end) variable.end = f.out.code.length;
    };
  });
  return { lowered, parameters };
}

export function lowerForwarder(
  linker: Linker,
  symbol: FunctionSymbol,
  side: Side,
  { adjust = 0, adjustResult, withoutObject, dispatches }: Forwarding,
  libraryToken: Token,
): IrFunction {
  const { result, parameters, variadic } = symbol.type;
  return build(linker, { ...headingOf(linker, symbol, side), at: libraryToken }, (f) => {
    const { out } = f;
    const target = isCompound(result) ? out.register("i64") : undefined;
    const self = symbol.object && (withoutObject ? i64(0) : out.register("i64"));
    const rest: Operand[] = parameters.map((type) => out.register(heldAs(f, storedType(type))));
    if (variadic) rest.push(out.register("i64"));
    return () => {
      const given = (dispatches ? callVirtual : callFunction)(f, symbol, {
        args: self ? [displaced(f, self, adjust), ...rest] : rest,
        target,
        span: spanOf(libraryToken),
      });
      out.emit({
        op: "return",
        value:
          result.kind === "void" || target
            ? undefined
            : adjustResult
              ? displacedUnlessNull(f, given, adjustResult)
              : isExtended(f, result)
                ? handedOver(f, given, spanOf(libraryToken))
                : given,
        explicit: false,
      });
    };
  });
}

/** A host function without parameters that the compiler writes. */
export function lowerProcedure(
  linker: Linker,
  name: string,
  token: Token,
  catches: boolean,
  emit: (f: Frame) => void,
): IrFunction {
  return build(linker, { name, signature: `${name}()`, side: "host", at: token, catches }, (f) => () => {
    emit(f);
    f.out.emit({ op: "return", explicit: false });
  });
}

export function lowerStartup(linker: Linker, name: string, statement: Statement, catches: boolean): IrFunction {
  return lowerProcedure(linker, name, statement.span.first, catches, (f) => lowerStatement(f, statement));
}
