import { parserMessages } from "../../parse/messages.ts";
import { CONSTRUCTOR, DESTRUCTOR, type FunctionSyntax, lastPart, type Specifiers } from "../../parse/syntax.ts";
import { Rejection } from "../../rejection.ts";
import { integerConstant } from "../constants/evaluate.ts";
import { type Context, errorAt, report } from "../context.ts";
import { spellType } from "../model/spelling.ts";
import {
  type ExecutionSpace,
  type FunctionSymbol,
  type Membership,
  namesAllocator,
  type SpecialMember,
} from "../model/symbols.ts";
import { type FunctionType, qualify, sameBare, withoutReference } from "../model/types.ts";
import { resolveSignature } from "../names/written-types.ts";

export function writtenSpace({ words }: Specifiers): ExecutionSpace | undefined {
  if (words.has("__global__")) return "kernel";
  // Only the compiler runs it, so either side may call it.
  if (words.has("consteval")) return "both";
  if (words.has("__device__")) return words.has("__host__") ? "both" : "device";
  return words.has("__host__") ? "host" : undefined;
}

/** Which special member a function with this name and signature is, if any. */
export function specialKind(
  name: string,
  type: FunctionType,
  member: Membership | undefined,
): SpecialMember | undefined {
  if (name === DESTRUCTOR) return "destructor";
  if (!member || (name !== CONSTRUCTOR && name !== "operator=")) return undefined;
  const [first] = type.parameters;
  if (!first) return name === CONSTRUCTOR ? "default" : undefined;
  if (type.parameters.length > 1 || !sameBare(withoutReference(first), member.owner.type)) return undefined;
  const moves = first.kind === "reference" && first.rvalue;
  return name === CONSTRUCTOR ? (moves ? "move" : "copy") : moves ? "moveAssignment" : "copyAssignment";
}

export function defaultedKind(
  name: string,
  type: FunctionType,
  member: Membership | undefined,
): FunctionSymbol["defaulted"] {
  return /^operator([=!<>]=|[<>]|<=>)$/.test(name) ? "comparison" : specialKind(name, type, member);
}

/** A lambda runs where the function around it does, unless it says otherwise. */
function impliedSpace(cx: Context, member: Membership | undefined): ExecutionSpace {
  const isLocal = member?.owner.home.chain().find((scope) => scope.function)?.function;
  if (!isLocal || isLocal.space === "host") return "host";
  if (isLocal.space === "kernel") return "device";
  return cx.scope.home.class?.captures || isLocal.space === "device" ? isLocal.space : "inferred";
}

function checkKernel(cx: Context, syntax: FunctionSyntax, type: FunctionType): void {
  const { words } = syntax.specifiers;
  const name = lastPart(syntax.name).id;
  if (type.result.kind !== "void" && type.result.kind !== "auto")
    report(cx, syntax.name, "kernelResult", { name, type: spellType(type.result) });
  if (words.has("__device__") || words.has("__host__")) report(cx, syntax.name, "kernelWithSpace", { name });
  if (type.variadic) report(cx, syntax.name, "kernelVariadic", { name });
}

/** Makes the symbol for a declaration, or with `instanceOf` for a template's instance. It enters no scope. */
export function functionSymbol(
  cx: Context,
  syntax: FunctionSyntax,
  member: Membership | undefined,
  instanceOf?: FunctionSymbol["instanceOf"],
): FunctionSymbol {
  const { id: name, token: at } = lastPart(syntax.name);
  const { words, notice, explicit } = syntax.specifiers;
  const { type, parameters } = resolveSignature(cx, syntax.type);
  const defaulted = syntax.definition === "default" ? defaultedKind(name, type, member) : undefined;
  if (defaulted === "comparison" && cx.unit.build.standard < 20 && !at.file.library)
    throw new Rejection(
      errorAt(cx, syntax.name, parserMessages.message("needsCpp20", { text: `${name} = default` }), []),
    );
  const space = defaulted ? "inferred" : (writtenSpace(syntax.specifiers) ?? impliedSpace(cx, member));
  if (space === "kernel") checkKernel(cx, syntax, type);
  const hasObject = member && !words.has("static") && !namesAllocator(name);
  return {
    kind: "function",
    name,
    at,
    member,
    notice,
    type,
    syntax,
    scope: cx.scope,
    space,
    defaults: parameters.map(
      (parameter) => parameter.syntax.default && { syntax: parameter.syntax.default, scope: cx.scope },
    ),
    object: hasObject ? { type: qualify(member.owner.type, syntax.type), reference: syntax.type.reference } : undefined,
    virtual: words.has("virtual"),
    pure: syntax.definition === "pure",
    explicit: explicit ? integerConstant(cx, explicit) !== 0n : words.has("explicit"),
    deleted: syntax.definition === "delete",
    defaulted,
    instanceOf,
    state: "declared",
  };
}

/** A derived class's constructor that passes its arguments on to `base`. */
export function inheritedConstructor(base: FunctionSymbol, member: Membership): FunctionSymbol {
  const { name, at, type, defaults, explicit, deleted, instanceOf } = base;
  const object = { type: member.owner.type };
  return {
    kind: "function",
    name,
    at,
    member,
    type,
    scope: member.owner.scope,
    space: "inferred",
    defaults,
    object,
    explicit,
    deleted,
    instanceOf,
    inherits: base,
    state: "declared",
  };
}
