import type { Token } from "../token.ts";
import { attributes, noSpecifiers, startsAttribute } from "./attributes.ts";
import { QUALIFIER_WORDS, SPECIFIER_WORDS, TYPE_INTRODUCERS, TYPE_WORDS } from "./keywords.ts";
import { namesType } from "./names.ts";
import { type Parser, type Place } from "./parser.ts";
import { type KnownName, qualifiedName } from "./qualified-names.ts";
import { CONVERSION, DESTRUCTOR, type ExpressionSyntax, isQualified, lastPart, type Name } from "./syntax.ts";
import type { DeclarationSyntax, Specifiers, TemplateHead, TypeSyntax } from "./syntax.ts";

export interface Specified {
  readonly specifiers: Specifiers;
  /** Absent before a constructor, destructor or conversion function. */
  readonly type: TypeSyntax | undefined;
}

interface DeclarationSetting {
  readonly place: Place;
  readonly heads: readonly TemplateHead[];
  /** Receives the classes and enums that are defined along the way. */
  readonly into: DeclarationSyntax[];
}

// specifiers = (specifier-word | qualifier | attributes | type-word | type-name | tagged-type)*
export function specifierSequence(p: Parser, declaration?: DeclarationSetting): Specified {
  const first = p.token;
  const specifiers = noSpecifiers();
  const typeWords: string[] = [];
  let type: TypeSyntax | undefined;
  let isConst = false;
  let isVolatile = false;
  for (;;) {
    const word = p.token.text;
    if (SPECIFIER_WORDS.has(word)) {
      specifiers.words.add(p.next().text);
      if (word === "explicit" && p.at("(")) specifiers.explicit = p.nested("none", () => explicitCondition(p));
    } else if (p.acceptCpp20("consteval")) specifiers.words.add(word).add("constexpr");
    else if (p.acceptCpp20("constinit")) specifiers.words.add(word);
    else if (QUALIFIER_WORDS.has(word)) {
      isConst ||= word === "const";
      isVolatile ||= word.includes("volatile");
      p.next();
    } else if (startsAttribute(p)) attributes(p, specifiers);
    else if (type) break;
    else if (TYPE_WORDS.has(word) || p.atCpp20("char8_t")) typeWords.push(p.next().text);
    else if (typeWords.length > 0) break;
    else if (["struct", "class", "union", "enum"].includes(word)) {
      type = p.grammar.taggedType(p, specifiers, declaration?.heads ?? [], declaration?.into ?? []);
    } else if (TYPE_INTRODUCERS.has(word)) type = introducedType(p);
    else if (!p.atIdentifier() && word !== "::") break;
    else if (declaration && repairSpecifier(p, specifiers)) continue;
    else {
      const mark = p.mark();
      const known = qualifiedName(p, "type");
      if (p.at("auto") || (p.at("decltype") && known.entry?.kind === "concept")) {
        type = constrainedAuto(p, known);
        continue;
      }
      if (declaration && isDeclaredName(p, known)) {
        p.reset(mark);
        break;
      }
      type = {
        kind: "named",
        first: known.name.first,
        last: known.name.last,
        name: asTypeName(p, known, declaration?.place),
      };
    }
  }
  if (typeWords.length > 0) type = builtinType(p, typeWords, first);
  if (type && (isConst || isVolatile)) {
    type = { kind: "qualified", first, last: p.previous, inner: type, const: isConst, volatile: isVolatile };
  }
  return { specifiers, type };
}

/** From C++20 on, `typename` may be left out where nothing but a type could stand. */
function asTypeName(p: Parser, { name, isDependentMember }: KnownName, place: Place | undefined): Name {
  return isDependentMember && (!p.isCpp20 || place === "block") ? { ...name, lacks: "typename" } : name;
}

function explicitCondition(p: Parser): ExpressionSyntax {
  p.needsCpp20("explicit(...)", p.next(), "warning");
  const condition = p.grammar.conditional(p);
  p.expect(")");
  return condition;
}

// constrained-auto = concept ("auto" | "decltype" "(" "auto" ")")
function constrainedAuto(p: Parser, { name }: KnownName): TypeSyntax {
  if (p.token.line > name.last.line && !p.isCpp20) p.expect(";");
  p.needsCpp20(`${lastPart(name).id} auto`, name.first);
  const { first, last } = introducedType(p);
  return { kind: "auto", first: name.first, last, decltype: first.text === "decltype", concept: name };
}

/** Whether the name just read is a constructor's or the like, and so no type. */
function isDeclaredName(p: Parser, { name, entry }: KnownName): boolean {
  const { id } = lastPart(name);
  if (id === DESTRUCTOR || id === CONVERSION) return true;
  if (!p.at("(") || p.peek().text === "*" || p.peek().text === "&") return false;
  if (name.parts.length > 1) return name.parts[name.parts.length - 2].id === id;
  const isDeductionGuide = entry?.kind === "typeTemplate" && !name.parts[0].args && p.className === undefined;
  return id === p.className || isDeductionGuide || !namesType(entry);
}

/** `_global_ void f()`: says what was meant, and goes on as if that had been written. */
function repairSpecifier(p: Parser, specifiers: Specifiers): boolean {
  const word = p.token.text;
  if (p.token.file.library) return false;
  if (!word.includes("_") && word !== "global" && word !== "shared" && word !== "device") return false;
  const suggestion = `__${word.replace(/^_+|_+$/g, "").toLowerCase()}__`;
  if (!SPECIFIER_WORDS.has(suggestion) || p.names.find(word) || p.peek().kind !== "identifier") return false;
  p.diagnostics.push(p.error("misspeltSpecifier", { word, suggestion }, p.next()));
  specifiers.words.add(suggestion);
  return true;
}

// introduced-type = "auto" | "typename" qualified-name | "decltype" "(" expression ")" ("::" qualified-name)?
function introducedType(p: Parser): TypeSyntax {
  const first = p.next();
  if (first.text === "auto") return { kind: "auto", first, last: first, decltype: false };
  if (first.text === "typename") {
    if (p.at("decltype")) return introducedType(p);
    return { kind: "named", first, name: qualifiedName(p, "type").name, last: p.previous };
  }
  p.expect("(");
  const type = p.nested("none", (): TypeSyntax => {
    if (p.accept("auto")) return { kind: "auto", first, last: p.token, decltype: true };
    if (first.text === "__underlying_type")
      return { kind: "underlying", first, inner: p.grammar.typeId(p), last: p.token };
    const operand = p.grammar.expression(p);
    return { kind: "decltype", first, last: p.token, operand, keepsReference: first.text === "decltype" };
  });
  p.expect(")");
  if (!p.accept("::")) return type;
  const { name } = qualifiedName(p, "type", { id: first.text, token: first, type });
  return { kind: "named", first, last: name.last, name };
}

const PLAIN_TYPES = new Set("void bool char short int long float double wchar_t char8_t char16_t char32_t".split(" "));

const BUILTIN_SPELLINGS: ReadonlyMap<string, string> = new Map([
  ["double long", "long double"],
  ["char signed", "signed char"],
  ["char unsigned", "unsigned char"],
]);

export function builtinType(p: Parser, words: readonly string[], first: Token): TypeSyntax {
  if (words.length === 1 && PLAIN_TYPES.has(words[0]))
    return { kind: "builtin", first, last: p.previous, name: words[0] };
  if (words.includes("__int128")) p.lack("128-bit integers", first);
  if (words.includes("_Complex")) p.lack("C's `_Complex` types", first);
  let name = BUILTIN_SPELLINGS.get(words.toSorted().join(" "));
  if (!name) {
    const size = words.filter((word) => word !== "int" && !word.includes("signed")).join(" ");
    const valid =
      ["", "short", "long", "long long"].includes(size) && words.indexOf("int") === words.lastIndexOf("int");
    if (!valid) p.fail("badTypeWords", { words: words.join(" ") }, first);
    name = (words.includes("unsigned") ? "unsigned " : "") + (size || "int");
  }
  return { kind: "builtin", first, last: p.previous, name };
}

function startsTypeWord(p: Parser): boolean {
  const word = p.token.text;
  return TYPE_WORDS.has(word) || QUALIFIER_WORDS.has(word) || TYPE_INTRODUCERS.has(word) || p.atCpp20("char8_t");
}

const AFTER_POINTER_TYPE = new Set([")", ",", ">", ">>", "*"]);
const AFTER_DECLARED_NAME = new Set(["=", ";", ",", "[", ")", ":"]);

/** Looks ahead, and leaves the cursor where it is. */
export function startsType(p: Parser): boolean {
  return startsTypeWord(p) || afterTypeName(p) !== undefined;
}

/** Where a type's name is at the cursor, the next few tokens after it. */
function afterTypeName(p: Parser): readonly Token[] | undefined {
  if (!p.atIdentifier() && !p.at("::")) return undefined;
  const known = p.peek().text === "::" ? undefined : p.names.find(p.token.text)?.kind;
  if (known === "value" || (known === "function" && p.peek().text !== "<")) return undefined;
  if (known === "type") return [p.peek(1), p.peek(2), p.peek(3), p.peek(4)];
  const mark = p.mark();
  const read = p.attempt(() => qualifiedName(p));
  const following = [p.token, p.peek(), p.peek(2), p.peek(3)];
  const isConstrained = p.at("auto") || (read?.entry?.kind === "concept" && p.at("decltype"));
  const isType = read && (isConstrained || (read.entry ? namesType(read.entry) : isUsedAsType(p, read)));
  p.reset(mark);
  return isType ? following : undefined;
}

/** A name that the parser does not know is taken for a type where nothing else would make sense. */
function isUsedAsType(p: Parser, { name }: KnownName): boolean {
  if (p.atIdentifier() || QUALIFIER_WORDS.has(p.token.text) || TYPE_WORDS.has(p.token.text))
    return p.token.line === name.last.line;
  if (!p.at("*") && !p.at("&")) return false;
  if (AFTER_POINTER_TYPE.has(p.peek().text)) return p.peek().text !== "*" || AFTER_POINTER_TYPE.has(p.peek(2).text);
  const mayBeMember = isQualified(name) || p.peek(2).text === ")" || p.peek(2).text === ",";
  return (
    p.atIdentifier(p.peek()) && AFTER_DECLARED_NAME.has(p.peek(2).text) && (!mayBeMember || p.peek(2).text === "=")
  );
}

/** Whether the statement at the cursor is a declaration. */
export function startsDeclaration(p: Parser): boolean {
  if (SPECIFIER_WORDS.has(p.token.text) || startsAttribute(p) || p.atCpp20("constinit")) return true;
  if (["using", "static_assert", "namespace", "template"].includes(p.token.text)) return true;
  const following = TYPE_WORDS.has(p.token.text)
    ? [1, 2, 3, 4].map((ahead) => p.peek(ahead))
    : startsTypeWord(p)
      ? []
      : afterTypeName(p);
  if (!following) return false;
  if (following[0]?.text === "(") {
    const [, inner, third, fourth] = following;
    const isBareName = p.atIdentifier(inner) && third.text === ")" && (fourth.text === ";" || fourth.text === "=");
    return inner.text === "*" || inner.text === "&" || isBareName || (third.text === "::" && fourth.text === "*");
  }
  return following[0]?.text !== "{" && following[0]?.text !== ".";
}
