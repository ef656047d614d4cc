import { attributes, noSpecifiers, startsAttribute } from "./attributes.ts";
import { requiredType } from "./declarators.ts";
import { TYPE_WORDS, SPECIFIER_WORDS } from "./keywords.ts";
import { NameScope, namesType, PLAIN_ENTRIES } from "./names.ts";
import type { Parser } from "./parser.ts";
import { type KnownName, qualifiedName } from "./qualified-names.ts";
import { recovering } from "./recovery.ts";
import { skimBody } from "./skim.ts";
import { isQualified, lastPart, simpleName } from "./syntax.ts";
import type {
  ClassKey,
  ClassSyntax,
  DeclarationSyntax,
  EnumSyntax,
  Name,
  Specifiers,
  TemplateHead,
  TypeSyntax,
  Visibility,
} from "./syntax.ts";

// tagged-type = class | enum
export function taggedType(
  p: Parser,
  outer: Specifiers,
  heads: readonly TemplateHead[],
  into: DeclarationSyntax[],
): TypeSyntax {
  const first = p.next();
  const tag = first.text as ClassKey | "enum";
  const scoped = tag === "enum" && (p.accept("class") || p.accept("struct"));
  const specifiers = noSpecifiers();
  attributes(p, specifiers);
  const known = p.atIdentifier() || p.at("::") ? qualifiedName(p, "type") : undefined;
  const name = known?.name ?? simpleName(first, p.inventName(first));
  if (p.at("final") && (p.peek().text === "{" || p.peek().text === ":")) specifiers.words.add(p.next().text);

  const isDefinition = p.at("{") || p.at(":");
  const isDeclaration = p.at(";") && !outer.words.has("friend");
  if (isDefinition || isDeclaration) {
    const members = declareTag(p, name, known, heads);
    const common = { first, name, specifiers, heads };
    const around = p.outerDeclarations;
    if (p.isC && !first.file.library) p.outerDeclarations ??= into;
    try {
      ((known || tag === "enum") && around && !first.file.library ? around : into).push(
        tag === "enum"
          ? { kind: "enum", ...common, scoped, ...enumBody(p, members, scoped), last: p.previous }
          : classBody(p, tag, common, members),
      );
    } finally {
      p.outerDeclarations = around;
    }
    attributes(p, specifiers);
    if (isDefinition) requireSemicolon(p, tag);
  } else if (!known) p.fail("expectedName", { found: p.found });
  else if (!known.entry && !isQualified(name)) p.names.home.declare(name.last.text, { kind: "type" });
  return { kind: "named", first, last: name.last, name, tag };
}

function declareTag(p: Parser, name: Name, known: KnownName | undefined, heads: readonly TemplateHead[]): NameScope {
  const { id, args } = lastPart(name);
  const members = new NameScope(p.names);
  const home = known?.qualifier ?? p.names.home;
  const earlier = args ? known?.entry : home.own(id);
  if (known?.qualifier) members.extends.push(known.qualifier);
  // A specialisation's members are looked up as the template's own.
  if (namesType(earlier) && earlier?.members) earlier.members.extends.push(members);
  else if (!args)
    home.declare(id, { kind: heads.length > (known?.qualifier ? 1 : 0) ? "typeTemplate" : "type", members });
  return members;
}

/** The next declaration would otherwise be read as a declarator, with a puzzling error. */
function requireSemicolon(p: Parser, key: string): void {
  const word = p.token.text;
  const startsAnother =
    TYPE_WORDS.has(word) ||
    SPECIFIER_WORDS.has(word) ||
    ["struct", "class", "template", "enum", "using"].includes(word) ||
    (namesType(p.names.find(word)) && p.atIdentifier(p.peek()));
  if (!startsAnother || p.token.line === p.previous.line) return;
  p.diagnostics.push(p.missing(";", "semicolonAfterClass", { key }));
  // Stand on the `}` as if it were the semicolon.
  p.position--;
  p.token = { ...p.tokens[p.position], text: ";" };
}

// class-body = (":" base,+)? ("{" member* "}")?
function classBody(
  p: Parser,
  key: ClassKey,
  head: Pick<ClassSyntax, "first" | "name" | "specifiers" | "heads">,
  names: NameScope,
): ClassSyntax {
  const bases: ClassSyntax["bases"][number][] = [];
  if (p.accept(":")) {
    do bases.push(base(p, key, names));
    while (p.accept(","));
  }
  const { first, name, specifiers, heads } = head;
  const parse = (): DeclarationSyntax[] => memberList(p, name, names);
  const skimmed = first.file.library && p.at("{") ? skimMembers(p, names, parse) : undefined;
  const members = skimmed || p.at(";") ? undefined : parse();
  const syntax: ClassSyntax = { kind: "class", first, name, specifiers, heads, key, bases, last: p.previous };
  return Object.defineProperty(syntax, "members", skimmed ? { get: skimmed } : { value: members, enumerable: true });
}

/** `parse` reads the members once one is looked up, or the result is called. */
function skimMembers<T>(p: Parser, members: NameScope, parse: () => T): () => T {
  const parseLater = skimBody(p, p.names, () => p.skipBrackets(), parse);
  return (members.fill = (): T => {
    members.fill = undefined;
    return parseLater();
  });
}

function memberList(p: Parser, name: Name, names: NameScope): DeclarationSyntax[] {
  const open = p.expect("{");
  const members: DeclarationSyntax[] = [];
  const outer = { className: p.className, deferredBodies: p.deferredBodies };
  const deferred = (p.deferredBodies ??= []);
  p.className = lastPart(name).id;
  try {
    p.within(names, () => {
      while (!p.at("}") && !p.atEnd) members.push(...(recovering(p, () => p.nested("none", () => member(p))) ?? []));
    });
  } finally {
    Object.assign(p, outer);
  }
  if (p.atEnd) p.reportUnclosed(open);
  p.next();
  if (!outer.deferredBodies) for (const parseBody of deferred) parseBody();
  return members;
}

function isVisibility(word: string): word is Visibility {
  return word === "public" || word === "protected" || word === "private";
}

// base = ("virtual" | visibility)* qualified-name "..."?
function base(p: Parser, key: ClassKey, derived: NameScope): ClassSyntax["bases"][number] {
  const word = p.token.text;
  const visibility = isVisibility(word) && p.next() ? word : key === "class" ? "private" : "public";
  if (p.at("virtual")) p.lack("virtual inheritance");
  const since = p.packUses.length;
  if (p.at("decltype")) return { type: requiredType(p), visibility };
  const dependentBefore = p.dependentUses;
  const { name, entry } = qualifiedName(p, "type");
  const dependent = p.dependentUses > dependentBefore;
  if (entry?.members) derived.extends.push(entry.members);
  return {
    type: { kind: "named", first: name.first, last: name.last, name },
    visibility,
    dependent,
    packs: p.expansion(since),
  };
}

// member = visibility ":" | declaration
function member(p: Parser): DeclarationSyntax[] {
  const first = p.token;
  if (!isVisibility(first.text)) return p.grammar.declaration(p, "class");
  p.next();
  return [{ kind: "visibility", first, last: p.expect(":"), visibility: first.text }];
}

// enum-body = (":" specifiers)? ("{" (identifier ("=" conditional)?),* "}")?
function enumBody(p: Parser, names: NameScope, scoped: boolean): Pick<EnumSyntax, "underlying" | "enumerators"> {
  const underlying = p.accept(":") ? requiredType(p) : undefined;
  if (!p.accept("{")) return { underlying };
  const enumerators: NonNullable<EnumSyntax["enumerators"]>[number][] = [];
  while (!p.at("}")) {
    const name = p.identifier();
    const specifiers = startsAttribute(p) ? noSpecifiers() : undefined;
    if (specifiers) attributes(p, specifiers);
    const value = p.accept("=") ? p.within(names, () => p.grammar.conditional(p)) : undefined;
    enumerators.push({ name, value, notice: specifiers?.notice });
    names.declare(name.text, PLAIN_ENTRIES.value);
    if (!scoped) p.names.home.declare(name.text, PLAIN_ENTRIES.value);
    if (!p.accept(",")) break;
  }
  p.expect("}");
  return { underlying, enumerators };
}
