import { attributes, noSpecifiers, stringText } from "./attributes.ts";
import { conceptDefinition } from "./concepts.ts";
import { typeId } from "./declarators.ts";
import { ASM_WORDS } from "./keywords.ts";
import { NameScope } from "./names.ts";
import type { Parser, Place } from "./parser.ts";
import { qualifiedName } from "./qualified-names.ts";
import { addDeclaration } from "./recovery.ts";
import { membersOf, simpleDeclaration } from "./simple-declarations.ts";
import { skimDeclarations } from "./skim.ts";
import { type DeclarationSyntax, lastPart, simpleName, type TemplateHead } from "./syntax.ts";
import { templateHead } from "./templates.ts";

// declaration = ";" | namespace | using | static-assert | linkage | template-head declaration | simple-declaration
export function declaration(p: Parser, place: Place, heads: readonly TemplateHead[] = []): DeclarationSyntax[] {
  if (p.token.postponed) return skimDeclarations(p, place);
  if (p.accept(";")) return [];
  if (p.at("namespace") || (p.at("inline") && p.peek().text === "namespace")) return [namespace(p)];
  if (p.at("using")) return using(p, heads);
  if (heads.length > 0 && p.atCpp20("concept")) return [conceptDefinition(p, heads)];
  if (place === "namespace" && startsModuleLine(p)) {
    p.needsCpp20(p.token.text, p.token);
    p.lack("modules");
  }
  if (p.at("static_assert")) return [staticAssert(p)];
  if (ASM_WORDS.has(p.token.text)) p.lack("inline PTX outside a function (`asm`)");
  if (p.at("extern") && p.peek().kind === "string") return linkage(p, place);
  if (p.at("extern") && p.peek().text === "template") return instantiation(p, place);
  if (!p.at("template")) return simpleDeclaration(p, place, heads);
  if (p.peek().text !== "<") return instantiation(p, place);
  return p.within(new NameScope(p.names, true), () => declaration(p, place, [...heads, templateHead(p)]));
}

function startsModuleLine(p: Parser): boolean {
  return (p.at("import") || p.at("module") || p.at("export")) && !p.names.find(p.token.text);
}

// linkage = "extern" string (braced | declaration)
function linkage(p: Parser, place: Place): DeclarationSyntax[] {
  const outer = p.hasCLinkage;
  p.next();
  p.hasCLinkage = p.next().text === '"C"';
  try {
    if (p.at("{")) return braced(p);
    const declared = declaration(p, place);
    for (const each of declared) if (each.kind === "variable") each.specifiers.words.add("extern");
    return declared;
  } finally {
    p.hasCLinkage = outer;
  }
}

// instantiation = "extern"? "template" (class-key qualified-name ";" | simple-declaration)
function instantiation(p: Parser, place: Place): DeclarationSyntax[] {
  // With `extern` it only promises an instance elsewhere, which is the same as one made here.
  const isElsewhere = p.accept("extern");
  const first = p.next();
  const className = p.attempt(() => {
    const name = p.accept("class") || p.accept("struct") ? qualifiedName(p, "type").name : undefined;
    return name && p.accept(";") ? name : undefined;
  });
  const declared = className ? [] : p.within(new NameScope(p.names), () => simpleDeclaration(p, place, []));
  const target = className ?? declared.find((each) => each.kind === "function");
  return target && !isElsewhere ? [{ kind: "instantiation", first, last: p.previous, target }] : [];
}

// braced = "{" declaration* "}"
function braced(p: Parser): DeclarationSyntax[] {
  const open = p.expect("{");
  const members: DeclarationSyntax[] = [];
  p.nested("none", () => {
    while (!p.at("}") && !p.atEnd) addDeclaration(p, "namespace", members);
  });
  if (p.atEnd) p.reportUnclosed(open);
  p.next();
  return members;
}

// namespace = "inline"? "namespace" (identifier "=" qualified-name ";" | (identifier ("::" identifier)*)? braced)
function namespace(p: Parser): DeclarationSyntax {
  const isNested = p.at("::");
  let inline = p.accept("inline");
  const first = p.next();
  inline ||= isNested && p.accept("inline");
  attributes(p, noSpecifiers());
  const id = p.at("{") ? "" : p.identifier().text;
  attributes(p, noSpecifiers());
  if (p.accept("=")) {
    const { name: target, entry } = qualifiedName(p);
    if (entry) p.names.declare(id, entry);
    p.expectSemicolon();
    return { kind: "namespaceAlias", first, last: target.last, id, target };
  }
  const reopened = p.names.own(id) ?? (p.names === p.userNames ? p.libraryNames.own(id) : undefined);
  const existing = reopened?.kind === "namespace" ? reopened.members : undefined;
  const names = existing ?? new NameScope(p.names);
  if (!existing) {
    p.names.declare(id, { kind: "namespace", members: names });
    if (inline || id === "") p.names.extends.push(names);
  } else if (reopened !== p.names.own(id)) {
    // The user adds to a library's namespace, as for `std::hash`, and must see their own global names from there.
    const added = new NameScope(p.names);
    added.extends.push(names);
    p.names.declare(id, { kind: "namespace", members: added });
    names.extends.push(added);
  }
  const inner = p.names.own(id)?.members ?? names;
  const members = p.within(inner, () => (p.at("::") ? [p.nested("none", () => namespace(p))] : braced(p)));
  return { kind: "namespace", first, last: p.previous, id, inline: inline || id === "", members };
}

// using = "using" (("namespace" | "enum") qualified-name | identifier "=" type-id | ("typename"? qualified-name),+) ";"
function using(p: Parser, heads: readonly TemplateHead[]): DeclarationSyntax[] {
  const first = p.expect("using");
  const declared: DeclarationSyntax[] = [];
  if (p.at("enum")) p.needsCpp20("using enum", first);
  if (p.at("namespace") || p.at("enum")) {
    const kind = p.next().text === "enum" ? "usingEnum" : "usingNamespace";
    const { name: target, entry } = qualifiedName(p);
    if (entry?.members) p.names.extends.push(entry.members);
    declared.push({ kind, first, last: target.last, target });
  } else if (p.atIdentifier() && p.peek().text !== "::" && p.peek().text !== "<") {
    const name = simpleName(p.next());
    const specifiers = noSpecifiers();
    attributes(p, specifiers);
    p.expect("=");
    const dependentBefore = p.dependentUses;
    const type = typeId(p);
    p.names.home.declare(name.last.text, {
      kind: heads.length > 0 ? "typeTemplate" : "type",
      members: membersOf(p, type),
      dependent: heads.length === 0 && p.dependentUses > dependentBefore,
    });
    declared.push({ kind: "alias", first, last: p.previous, name, specifiers, heads, type });
  } else {
    do {
      const isType = p.accept("typename");
      const since = p.packUses.length;
      const { name: target, entry } = qualifiedName(p);
      if (entry || isType) p.names.declare(lastPart(target).id, entry ?? { kind: "type" });
      declared.push({ kind: "using", first, last: target.last, target, packs: p.expansion(since) });
    } while (p.accept(","));
  }
  p.expectSemicolon();
  return declared;
}

// static-assert = "static_assert" "(" conditional ("," string)? ")" ";"
function staticAssert(p: Parser): DeclarationSyntax {
  const first = p.next();
  p.expect("(");
  const condition = p.grammar.conditional(p);
  const text = p.accept(",") ? stringText(p) : undefined;
  const last = p.expect(")");
  p.expectSemicolon();
  return { kind: "staticAssert", first, last, condition, text };
}
