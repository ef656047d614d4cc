import type { Message } from "../../ir/message.ts";
import { buildTexts } from "../../project/messages.ts";
import { nearest } from "../../project/nearest.ts";
import { toolchainText as text } from "./messages.ts";

export interface Option {
  /** The first is the one to show. */
  readonly names: readonly string[];
  readonly takesValue?: boolean;
}

export interface GivenOption<Key> {
  readonly key: Key;
  readonly spelling: string;
  readonly value: string;
}

export type ParsedOptions<Key> =
  | { readonly options: GivenOption<Key>[]; readonly operands: string[] }
  | { readonly problem: "unknown" | "no-value"; readonly spelling: string; readonly hint: Message };

/**
 * NVIDIA's tools have long options with one dash, which the usual parsers take for several short ones.
 * With `stopAtOperand`, all from the first operand on is left as it is.
 */
export function parseOptions<Key extends string>(
  args: readonly string[],
  table: Readonly<Record<Key, Option>>,
  stopAtOperand = false,
): ParsedOptions<Key> {
  const entries = Object.entries<Option>(table);
  const options: GivenOption<Key>[] = [];
  const operands: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at];
    if (!arg.startsWith("-") || (stopAtOperand && operands.length > 0)) {
      operands.push(arg);
      continue;
    }
    const [name] = arg.split("=");
    const entry = entries.find(([, { names, takesValue }]) => names.includes(takesValue ? name : arg));
    if (!entry) {
      const meant = nearest(
        name,
        entries.flatMap(([, { names }]) => names),
      );
      const known = entries.map(([, { names }]) => names[0]).join(" ");
      const hint = meant
        ? text.message("didYouMean", { name: meant })
        : text.message("knownOptions", { options: known });
      return { problem: "unknown", spelling: arg, hint };
    }
    const value: string | undefined = entry[1].takesValue && arg === name ? args[++at] : arg.slice(name.length + 1);
    if (value === undefined)
      return { problem: "no-value", spelling: arg, hint: buildTexts.message("needsValue", { option: arg }) };
    options.push({ key: entry[0] as Key, spelling: name, value });
  }
  return { options, operands };
}
