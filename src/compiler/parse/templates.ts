import { declarator, requiredType } from "./declarators.ts";
import type { Parser } from "./parser.ts";
import { qualifiedName, startsName, typeOrValue } from "./qualified-names.ts";
import {
  conceptOf,
  type FunctionTypeSyntax,
  lastPart,
  type Name,
  namedTypeSyntax,
  placeholderIn,
  replaceAuto,
  simpleName,
  type TemplateHead,
  type TemplateParameterSyntax,
} from "./syntax.ts";

// template-head = "template" template-parameters
export function templateHead(p: Parser): TemplateHead {
  p.expect("template");
  return templateParameters(p);
}

// template-parameters = "<" template-parameter,* ">" ("requires" constraint)?
export function templateParameters(p: Parser): TemplateHead {
  p.expect("<");
  const parameters: TemplateParameterSyntax[] = [];
  p.nested("angle", () => {
    if (p.at(">")) return;
    do parameters.push(templateParameter(p));
    while (p.accept(","));
  });
  p.closeAngle();
  const last = parameters.at(-1);
  if (!last || !p.acceptCpp20("requires")) return parameters;
  return parameters.with(-1, { ...last, constraints: [...(last.constraints ?? []), p.grammar.constraint(p)] });
}

function atTypeParameter(p: Parser): boolean {
  if (!p.at("typename") && !p.at("class")) return false;
  return !p.atIdentifier(p.peek()) || [",", ">", ">>", "="].includes(p.peek(2).text);
}

// template-parameter = (template-head? ("typename" | "class" | concept) "..."? identifier? | specifiers declarator) ("=" argument)?
function templateParameter(p: Parser): TemplateParameterSyntax {
  const first = p.token;
  const isTemplate = p.at("template");
  if (isTemplate) templateHead(p);
  const concept = atTypeParameter(p) ? undefined : typeConstraint(p);
  if (concept || atTypeParameter(p)) {
    if (!concept) p.next();
    const pack = p.accept("...");
    const name = p.atIdentifier() ? p.next().text : p.inventName(first);
    p.names.declare(name, { kind: isTemplate ? "typeTemplate" : "type", pack, dependent: true });
    const fallback = p.accept("=") ? typeOrValue(p) : undefined;
    return { ...typeParameter(name, pack, concept), kind: isTemplate ? "template" : "type", default: fallback };
  }
  const { type, known, pack } = declarator(p, requiredType(p), "parameter");
  const name = known?.name.last.text ?? p.inventName(first);
  p.names.declare(name, { kind: "value", pack, dependent: true });
  const named = { kind: "name", first, last: first, name: simpleName(first, name) } as const;
  const own = { kind: "decltype", first, last: first, operand: named, keepsReference: true } as const;
  const constraints = type.kind === "auto" && type.concept && !pack ? [conceptOf(type.concept, own)] : undefined;
  return { kind: "value", name, pack, type, constraints, default: p.accept("=") ? typeOrValue(p) : undefined };
}

/** The library's concepts that programs name most. Before C++20 they are not declared. */
const STANDARD_CONCEPT = /integral$|^(floating_point|same_as|convertible_to|derived_from|invocable|totally_ordered)$/;

/** The concept that stands in the place of `typename`. */
function typeConstraint(p: Parser): Name | undefined {
  if (!startsName(p)) return undefined;
  const mark = p.mark();
  const { name, entry } = qualifiedName(p, "type");
  const { id } = lastPart(name);
  if (!entry && STANDARD_CONCEPT.test(id)) p.needsCpp20(`std::${id}`, name.first);
  // The checker says what is wrong with a concept that is not declared.
  const isConcept = entry ? entry.kind === "concept" : STANDARD_CONCEPT.test(id);
  if (isConcept && !p.at("auto")) return name;
  p.reset(mark);
  return undefined;
}

function typeParameter(name: string, pack: boolean, concept: Name | undefined): TemplateParameterSyntax {
  if (!concept) return { kind: "type", name, pack };
  const { first, last } = concept;
  const pattern = conceptOf(concept, namedTypeSyntax(last, name));
  const each = { kind: "fold", first, last, operator: "&&", pattern, packs: [name], fromLeft: true } as const;
  return { kind: "type", name, pack, constraints: [pack ? each : pattern] };
}

/** A function with `auto` in its parameters is a template with one parameter for each `auto`. */
export function withInventedParameters(
  p: Parser,
  written: FunctionTypeSyntax,
): { type: FunctionTypeSyntax; invented: TemplateHead } {
  const invented: TemplateParameterSyntax[] = [];
  const parameters = written.parameters.map((parameter) => {
    const placeholder = placeholderIn(parameter.type);
    if (!placeholder) return parameter;
    const name = p.inventName(parameter.first);
    invented.push(typeParameter(name, parameter.packs !== undefined, placeholder.concept));
    return { ...parameter, type: replaceAuto(parameter.type, name), packs: parameter.packs && [name] };
  });
  return { type: invented.length > 0 ? { ...written, parameters } : written, invented };
}
