import type { Message } from "../../ir/message.ts";
import { nearest } from "../../project/nearest.ts";
import { toolchainText as text } from "./messages.ts";

export interface Option {
  /** The first is the one to show. */
  readonly names: readonly string[];
  /** `attached` may also follow a one-letter name directly, as in `-DN=4`. */
  readonly value?: "separate" | "attached";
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
    const named = entries.find(([, { names, value }]) => names.includes(value ? name : arg));
    const entry =
      named ?? entries.find(([, { names, value }]) => value === "attached" && names.includes(arg.slice(0, 2)));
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
    const inline = named ? arg.slice(name.length + 1) : arg.slice(2);
    const value: string | undefined = entry[1].value && arg === name && named ? args[++at] : inline;
    if (value === undefined)
      return { problem: "no-value", spelling: arg, hint: text.message("needsValue", { option: arg }) };
    options.push({ key: entry[0] as Key, spelling: named ? name : arg.slice(0, 2), value });
  }
  return { options, operands };
}
