import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import type { Message } from "../ir/message.ts";
import { loadTexts } from "./load-texts.ts";
import { fieldName, type FieldPath, type Place, type Problem } from "./problem.ts";

const SYNTAX_TEXTS: Partial<Record<string, Parameters<typeof loadTexts.message>[0]>> = {
  CommaExpected: "commaExpected",
  ColonExpected: "colonExpected",
  CloseBraceExpected: "braceExpected",
  CloseBracketExpected: "bracketExpected",
  PropertyNameExpected: "nameExpected",
  ValueExpected: "valueExpected",
  UnexpectedEndOfString: "openString",
  InvalidCommentToken: "comment",
  InvalidEscapeCharacter: "badEscape",
  InvalidSymbol: "badSymbol",
};

/** A JSON text that knows where each of its fields stands. */
export class JsonFile {
  readonly name: string;
  readonly root: Node | undefined;
  /** The first, since later ones mostly follow from it. */
  readonly syntaxError: Problem | undefined;
  readonly #text: string;

  constructor(name: string, text: string) {
    this.name = name;
    this.#text = text;
    const errors: ParseError[] = [];
    try {
      this.root = parseTree(text, errors, { disallowComments: true });
    } catch {
      this.syntaxError = { ...this.#placeAt(0, []), message: loadTexts.message("tooDeep") };
    }
    if (errors.length > 0) this.syntaxError = { ...this.#placeAt(errors[0].offset, []), message: explain(errors[0]) };
  }

  /** A missing field is placed at the nearest thing around it that is there. */
  locate(path: FieldPath): Place {
    for (let length = path.length; length >= 0; length--) {
      const node = this.root && findNodeAtLocation(this.root, path.slice(0, length));
      if (node) return this.placeOf(node.parent?.type === "property" ? node.parent : node, path);
    }
    return this.#placeAt(0, path);
  }

  placeOf(node: Node, path: FieldPath): Place {
    return this.#placeAt(node.offset, path);
  }

  #placeAt(offset: number, path: FieldPath): Place {
    const lines = this.#text.slice(0, offset).split("\n");
    return { file: this.name, line: lines.length, column: lines.at(-1)!.length + 1, field: fieldName(path) };
  }
}

function explain({ error }: ParseError): Message {
  const code = printParseErrorCode(error);
  return loadTexts.message("notJson", { reason: loadTexts.message(SYNTAX_TEXTS[code] ?? "otherSyntax", { code }) });
}
