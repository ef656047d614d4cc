import type { Operand } from "../../ir/instructions.ts";
import type { UnsetOrigin } from "../../ir/value-checks.ts";
import { needsDestruction } from "../check/model/classes.ts";
import { sizeNode, storageOf, storedType } from "../check/model/nodes.ts";
import type { Variable } from "../check/model/symbols.ts";
import type { StatementOf } from "../check/model/tree.ts";
import { hasVariableSize, isCompound } from "../check/model/types.ts";
import { HIDDEN } from "../check/model/variables.ts";
import type { Span } from "../parse/syntax.ts";
import { rangeOfTokens } from "../token.ts";
import { naming } from "./assignments.ts";
import { checkedAddress } from "./checked-address.ts";
import { notePointerSize } from "./call-spelling.ts";
import { fullExpression, pushCleanup } from "./cleanups.ts";
import { at, type Frame, type Home, userOf, within } from "./frame.ts";
import { fillHome, newHome, showVariable } from "./locals.ts";
import { destroyObject } from "./objects.ts";
import { pointerName } from "./source-names.ts";
import { handleKind, markUnset, mayLeaveGaps, mentions, unsetValue } from "./unset.ts";

/** A slot's size is fixed, so a variable-length array lives on the host's heap until its block ends. */
function heapHome(f: Frame, variable: Variable, span: Span): Home & { kind: "memory" } {
  const size: Operand = f.lower.value(f, sizeNode(variable.type, span));
  const address = f.out.register("i64");
  at(f, span).emit({
    op: "builtin",
    name: "malloc",
    args: [size],
    result: address,
    spelling: { callee: variable.name, pointers: [], assignedTo: pointerName(variable.name, variable.type) },
  });
  pushCleanup(f, { run: () => f.out.emit({ op: "builtin", name: "free", args: [address] }) });
  return { kind: "memory", address };
}

export function declare(f: Frame, { variable, initializer, span }: StatementOf<"declare">): void {
  if (!initializer)
    return showVariable(f, variable, {
      kind: "memory",
      address: f.linker.variableAddress(variable, f.side, userOf(f, span)),
    });
  notePointerSize(variable, initializer);
  const { type } = variable;
  const result = variable === f.symbol?.body?.namedResult ? f.result : undefined;
  const home = result
    ? { kind: "memory" as const, address: result }
    : hasVariableSize(type)
      ? heapHome(f, variable, span)
      : newHome(f, variable);
  f.homes.set(variable, home);
  // The debugger shows a variable from the line that declares it, as a real one does.
  showVariable(f, variable, home);
  within(f, "inStaticInitializer", false, () =>
    fullExpression(f, () => {
      at(f, span);
      const isUsers = !variable.at.file.library && !f.inlined;
      const name = variable.name === HIDDEN ? undefined : variable.name;
      const origin = (): UnsetOrigin => ({
        kind: "local",
        name,
        holds: handleKind(type),
        range: rangeOfTokens(variable.at),
      });
      if (initializer.kind === "uninitialized") f.out.startsStatement = false;
      if (isUsers && home.kind === "memory" && mayLeaveGaps(initializer))
        markUnset(f, home.address, hasVariableSize(type) ? f.lower.value(f, sizeNode(type, span)) : type, origin());
      if (isCompound(type) && home.kind === "memory")
        return within(f, "declared", name === undefined ? undefined : { initializer, name }, () =>
          f.lower.initialize(f, home.address, initializer, { source: name ? storageOf(variable, span) : undefined }),
        );
      if (initializer.kind === "uninitialized") {
        if (home.kind === "memory") return;
        if (isUsers) return fillHome(f, variable, home, unsetValue(f, type, origin()));
      }
      if (isUsers && mentions(initializer, variable))
        fillHome(f, variable, home, unsetValue(f, storedType(type), origin()));
      const value = naming(
        f,
        initializer,
        () => pointerName(variable.name, type),
        () =>
          type.kind === "reference" ? checkedAddress(f, initializer, !type.to.const) : f.lower.value(f, initializer),
      );
      at(f, span);
      fillHome(f, variable, home, value);
    }),
  );
  if (needsDestruction(type) && home.kind === "memory") {
    const end = (): Span => f.blockEnd ?? span;
    pushCleanup(f, { run: () => destroyObject(f, home.address, type, end()), onlyOnUnwind: result !== undefined });
  }
}
