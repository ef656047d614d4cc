import type { NameEntry, NameScope } from "./names.ts";
import type { Parser } from "./parser.ts";
import {
  CONVERSION,
  DESTRUCTOR,
  type ExpressionSyntax,
  type Name,
  type NamePart,
  simpleName,
  type TemplateArgumentSyntax,
} from "./syntax.ts";

export interface KnownName {
  readonly name: Name;
  /** Absent where the name is undeclared, or depends on a template parameter. */
  readonly entry: NameEntry | undefined;
  /** The class or namespace that its qualifier names. */
  readonly qualifier: NameScope | undefined;
  /** The user wrote it after a qualifier that depends on a template's parameter. */
  readonly isDependentMember?: boolean;
}

/** After `.` or `->` a name is `member`; where only a type can stand it is `type`. */
export type NameUse = "any" | "type" | "member";

export function startsName(p: Parser): boolean {
  return p.atIdentifier() || p.at("::") || p.at("operator");
}

// qualified-name = "::"? (name-part "::" "template"?)* name-part
export function qualifiedName(p: Parser, use: NameUse = "any", leading?: NamePart): KnownName {
  const first = leading?.token ?? p.token;
  const after = p.peek().text;
  if (!leading && after !== "::" && after !== "<" && p.atIdentifier()) return plainName(p, use);
  const global = !leading && p.accept("::");
  const parts: NamePart[] = leading ? [leading] : [];
  let qualifier: NameScope | undefined = global ? (first.file.library ? p.libraryNames : p.userNames) : undefined;
  const dependentBefore = p.dependentUses;
  for (;;) {
    const isDependentMember = p.dependentUses > dependentBefore;
    const declaredTemplate = p.accept("template");
    const part = namePart(p);
    let entry: NameEntry | undefined;
    if (parts.length > 0) entry = qualifier?.member(part.id);
    else if (use !== "member" || p.at("::")) entry = (qualifier ?? p.names).find(part.id);
    if (entry?.pack) p.packUses.push(part.id);
    if (entry?.dependent && parts.length === 0 && !first.file.library) p.dependentUses++;
    const args = p.at("<") ? argumentsIfTemplate(p, part, entry, use, declaredTemplate) : undefined;
    parts.push(args ? { ...part, args } : part);
    if (!p.at("::") || (p.peek().kind !== "identifier" && p.peek().text !== "~")) {
      return { name: { first, last: p.previous, global, parts }, entry, qualifier, isDependentMember };
    }
    p.next();
    qualifier = entry?.members;
  }
}

/** Most names are one identifier. */
function plainName(p: Parser, use: NameUse): KnownName {
  const token = p.next();
  const entry = use === "member" ? undefined : p.names.find(token.text);
  if (entry?.pack) p.packUses.push(token.text);
  if (entry?.dependent && !token.file.library) p.dependentUses++;
  return { name: simpleName(token), entry, qualifier: undefined };
}

const AFTER_TEMPLATE_ID = new Set(["::", "(", "{", "<<", "*", "&", "&&"]);

function argumentsIfTemplate(
  p: Parser,
  part: NamePart,
  entry: NameEntry | undefined,
  use: NameUse,
  declared: boolean,
): TemplateArgumentSyntax[] | undefined {
  if (declared || entry?.kind === "typeTemplate" || entry?.kind === "concept" || (use === "type" && !entry))
    return templateArguments(p);
  if (entry?.kind === "valueTemplate") return p.attempt(() => templateArguments(p));
  if (entry && entry.kind !== "function") return undefined;
  if (use === "member" && !p.memberTemplates.has(part.id)) {
    // `object.Base<T>::name`
    if (p.names.find(part.id)?.kind !== "typeTemplate") return undefined;
    return p.attempt(() => {
      const args = templateArguments(p);
      return p.at("::") ? args : undefined;
    });
  }
  return p.attempt(() => {
    const args = templateArguments(p);
    const plausible = use === "member" ? p.at("(") : AFTER_TEMPLATE_ID.has(p.token.text) || p.atIdentifier();
    return plausible || args.some(({ kind }) => kind === "type") ? args : undefined;
  });
}

// name-part = identifier | "~" identifier | operator-name
function namePart(p: Parser): NamePart {
  const token = p.token;
  if (p.accept("~")) {
    p.identifier();
    if (p.at("<")) templateArguments(p);
    return { id: DESTRUCTOR, token };
  }
  if (!p.accept("operator")) return { id: p.identifier().text, token };
  if (p.at("new") || p.at("delete")) {
    const word = p.next().text;
    const array = p.accept("[") && p.expect("]");
    return { id: `operator ${word}${array ? "[]" : ""}`, token };
  }
  if (p.token.kind === "string") {
    const suffix = p.next().text.slice(2);
    return { id: `operator""${suffix || p.next().text}`, token };
  }
  if (p.token.kind !== "punctuator" || p.at("::")) return { id: CONVERSION, token, type: p.grammar.conversionType(p) };
  if (p.at("<=>")) p.needsCpp20("<=>", p.token);
  const symbol = p.next().text;
  const closing = symbol === "(" ? p.expect(")").text : symbol === "[" ? p.expect("]").text : "";
  return { id: `operator${symbol}${closing}`, token };
}

// template-arguments = "<" (template-argument "..."?),* ">"
export function templateArguments(p: Parser): TemplateArgumentSyntax[] {
  p.expect("<");
  const args = p.nested("angle", () => (p.token.text.startsWith(">") ? [] : argumentList(p)));
  p.closeAngle();
  return args;
}

export function argumentList(p: Parser): TemplateArgumentSyntax[] {
  const args: TemplateArgumentSyntax[] = [];
  do {
    const since = p.packUses.length;
    const argument = typeOrValue(p);
    const packs = p.expansion(since);
    args.push(packs ? { ...argument, packs } : argument);
  } while (p.accept(","));
  return args;
}

const AFTER_ARGUMENT = new Set([",", ">", ">>", ">=", ")", "..."]);

/** Whatever can be read as a type is one. A bare name that the parser does not know is left to the checker. */
export function typeOrValue(
  p: Parser,
  value: (p: Parser) => ExpressionSyntax = p.grammar.conditional,
): TemplateArgumentSyntax {
  const type = p.attempt(() => {
    const parsed = p.grammar.startsType(p) ? p.grammar.typeId(p) : undefined;
    return AFTER_ARGUMENT.has(p.token.text) ? parsed : undefined;
  });
  return type ? { kind: "type", type } : { kind: "value", value: value(p) };
}
