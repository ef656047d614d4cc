import { directInitializer } from "./lists.ts";
import type { NameScope } from "./names.ts";
import type { Parser } from "./parser.ts";
import { qualifiedName } from "./qualified-names.ts";
import { skimBody } from "./skim.ts";
import { block, handlers, tryStatement } from "./statements.ts";
import type { FunctionBodySyntax, FunctionSyntax } from "./syntax.ts";

export function startsBody(p: Parser): boolean {
  return p.at("{") || p.at(":") || p.at("try");
}

// definition = "=" ("default" | "delete" | "0")
export function specialDefinition(p: Parser): FunctionSyntax["definition"] {
  if (!p.accept("=")) return undefined;
  if (p.accept("default")) return "default";
  if (p.accept("delete")) return "delete";
  p.expect("0");
  return "pure";
}

/** A library function is parsed when it is first used, and a member function once its class is complete. */
export function functionBody(p: Parser, names: NameScope): () => FunctionBodySyntax {
  if (p.token.file.library) return skimBody(p, names, skipBody, () => body(p));
  const start = p.position;
  let parsed: FunctionBodySyntax | undefined;
  const parseHere = (): FunctionBodySyntax => p.apart(names, undefined, () => body(p));
  const parseLater = (): FunctionBodySyntax => {
    if (parsed) return parsed;
    const mark = p.mark();
    p.seek(start);
    try {
      return (parsed = parseHere());
    } finally {
      p.reset(mark);
    }
  };
  if (p.deferredBodies) {
    skipBody(p);
    p.deferredBodies.push(parseLater);
  } else parsed = parseHere();
  return parseLater;
}

// function-body = (":" (qualified-name direct-initializer "..."?),+)? block | try, where a constructor's initializers follow `try`
function body(p: Parser): FunctionBodySyntax {
  if (p.at("try") && p.peek().text !== ":") {
    const statement = tryStatement(p);
    return {
      initializers: [],
      block: { kind: "block", first: statement.first, last: statement.last, statements: [statement] },
    };
  }
  const tries = p.accept("try");
  const initializers: FunctionBodySyntax["initializers"][number][] = [];
  if (p.accept(":")) {
    do {
      const since = p.packUses.length;
      const { name } = qualifiedName(p, "type");
      const initializer = directInitializer(p) ?? p.fail("expectedBefore", { text: "(", found: p.found });
      initializers.push({ name, initializer, packs: p.expansion(since) });
    } while (p.accept(","));
  }
  return { initializers, block: block(p), handlers: tries ? handlers(p) : undefined };
}

function skipBody(p: Parser): void {
  p.accept("try");
  while (!p.atEnd) {
    // In an initializer list, a brace after a name initialises a member.
    const opensBlock = p.at("{") && (p.previous.text === "try" || !isInitializerBrace(p));
    if (p.at("(") || p.at("{")) p.skipBrackets();
    else p.next();
    if (opensBlock && !p.at("catch")) return;
  }
}

function isInitializerBrace(p: Parser): boolean {
  const mark = p.mark();
  p.skipBrackets();
  const continues = p.at(",") || p.at("{") || p.at("...");
  p.reset(mark);
  return continues;
}
