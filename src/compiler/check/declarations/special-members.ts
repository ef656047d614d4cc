import { CONSTRUCTOR, DESTRUCTOR } from "../../parse/syntax.ts";
import { destructorOf } from "../model/classes.ts";
import type { ClassSymbol, FunctionSymbol, SpecialMember } from "../model/symbols.ts";
import { constOf, functionType, referenceTo, type Type, VOID } from "../model/types.ts";
import { specialKind } from "./signatures.ts";

const ASSIGNMENT = "operator=";

function declareImplicit(
  owner: ClassSymbol,
  name: string,
  defaulted: SpecialMember,
  parameters: Type[],
  deleted: boolean = false,
): void {
  const symbol: FunctionSymbol = {
    kind: "function",
    name,
    at: owner.at,
    member: { owner, visibility: "public" },
    type: functionType(name === ASSIGNMENT ? referenceTo(owner.type) : VOID, parameters, false),
    scope: owner.scope,
    space: "inferred",
    defaults: [],
    object: { type: owner.type },
    virtual: name === DESTRUCTOR && owner.bases.some((base) => destructorOf(base.symbol)?.virtual),
    deleted,
    defaulted,
    state: "declared",
  };
  owner.scope.add(name, symbol);
}

function writtenMembers(owner: ClassSymbol): Set<SpecialMember | "constructor" | undefined> {
  const written = [CONSTRUCTOR, ASSIGNMENT, DESTRUCTOR]
    .flatMap((name) => owner.scope.own(name))
    .filter(
      (entity) =>
        entity.member?.owner === owner &&
        "syntax" in entity &&
        entity.syntax &&
        !("inherits" in entity && entity.inherits),
    );
  const kinds = written.map((entity) =>
    entity.kind === "function" ? specialKind(entity.name, entity.type, entity.member) : undefined,
  );
  return new Set([...kinds, written.some((entity) => entity.name === CONSTRUCTOR) ? "constructor" : undefined]);
}

/** The constructors, assignments and destructor that C++ gives a class which does not declare its own. */
export function declareSpecialMembers(owner: ClassSymbol): void {
  const copyAndMove = (name: string, copy: SpecialMember, move: SpecialMember): void => {
    const written = writtenMembers(owner);
    const moves = written.has("move") || written.has("moveAssignment");
    if (name === CONSTRUCTOR && !written.has("constructor")) declareImplicit(owner, name, "default", []);
    if (!written.has(copy)) declareImplicit(owner, name, copy, [referenceTo(constOf(owner.type))], moves);
    if (moves || written.has("copy") || written.has("copyAssignment") || written.has("destructor")) return;
    declareImplicit(owner, name, move, [referenceTo(owner.type, true)]);
  };
  owner.scope.postpone(CONSTRUCTOR, () => copyAndMove(CONSTRUCTOR, "copy", "move"));
  owner.scope.postpone(ASSIGNMENT, () => copyAndMove(ASSIGNMENT, "copyAssignment", "moveAssignment"));
  owner.scope.postpone(DESTRUCTOR, () => {
    if (owner.scope.declared(DESTRUCTOR).length === 0) declareImplicit(owner, DESTRUCTOR, "destructor", []);
  });
}
