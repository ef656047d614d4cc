import { lack } from "../check/context.ts";
import { type FunctionSymbol, inLibrary, namesAllocator } from "../check/model/symbols.ts";
import type { SymbolTable } from "../link/symbol-table.ts";
import type { User } from "./frame.ts";

const isAllocator = ({ name, member }: FunctionSymbol): boolean => !member && namesAllocator(name);
const isPlacement = ({ type }: FunctionSymbol): boolean => type.parameters[1]?.kind === "pointer";

/**
 * What runs for one of the library's functions, given that a program may replace the global `operator new` and
 * `operator delete`. The array forms then call the program's. Our containers ask for other sizes than libstdc++'s,
 * which a replacement would show, so they are refused.
 */
export function replaced({ units }: SymbolTable, ours: FunctionSymbol, user: User): FunctionSymbol {
  if (!isAllocator(ours) || isPlacement(ours)) return ours;
  const theirs = ["operator new", "operator delete"]
    .flatMap((name) => units.flatMap(({ host }) => host.global.own(name)))
    .filter((entity) => entity.kind === "function")
    .filter((each) => each.redeclares && each.syntax?.body && each.space !== "device");
  if (theirs.length === 0) return ours;
  const isNothrow = ours.type.parameters[1]?.kind === "reference";
  if (isNothrow || (user.symbol && inLibrary(user.symbol) && !isAllocator(user.symbol))) {
    const use = isNothrow ? "`std::nothrow`" : "the C++ library's classes";
    lack({ trail: user.symbol?.trail }, user.span, `a replaced global \`${theirs[0].name}\` together with ${use}`);
  }
  return theirs.find(({ name, type }) => name === ours.name && type.key === ours.type.key) ?? ours;
}
