import { declarator, requiredType } from "./declarators.ts";
import type { Parser } from "./parser.ts";
import { typeOrValue } from "./qualified-names.ts";
import type { TemplateHead, TemplateParameterSyntax } from "./syntax.ts";

// template-head = "template" "<" template-parameter,* ">"
export function templateHead(p: Parser): TemplateHead {
  p.expect("template");
  p.expect("<");
  const parameters: TemplateParameterSyntax[] = [];
  p.nested("angle", () => {
    if (p.at(">")) return;
    do parameters.push(templateParameter(p));
    while (p.accept(","));
  });
  p.closeAngle();
  return parameters;
}

function atTypeParameter(p: Parser): boolean {
  if (!p.at("typename") && !p.at("class")) return false;
  return !p.atIdentifier(p.peek()) || [",", ">", ">>", "="].includes(p.peek(2).text);
}

// template-parameter = (template-head? ("typename" | "class") "..."? identifier? | specifiers declarator) ("=" argument)?
function templateParameter(p: Parser): TemplateParameterSyntax {
  const first = p.token;
  const isTemplate = p.at("template");
  if (isTemplate) templateHead(p);
  if (atTypeParameter(p)) {
    p.next();
    const pack = p.accept("...");
    const name = p.atIdentifier() ? p.next().text : p.inventName(first);
    p.names.declare(name, { kind: isTemplate ? "typeTemplate" : "type", pack });
    return { kind: isTemplate ? "template" : "type", name, pack, default: p.accept("=") ? typeOrValue(p) : undefined };
  }
  const { type, known, pack } = declarator(p, requiredType(p), "parameter");
  const name = known?.name.last.text ?? p.inventName(first);
  p.names.declare(name, { kind: "value", pack });
  return { kind: "value", name, pack, type, default: p.accept("=") ? typeOrValue(p) : undefined };
}
