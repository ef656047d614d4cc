import type { Catalogue } from "../ir/message.ts";
import { checkerMessages } from "./check/messages.ts";
import { linkerMessages } from "./link/messages.ts";
import { parserMessages } from "./parse/messages.ts";
import { pastedMessages } from "./pasted/messages.ts";
import { preprocessorMessages } from "./preprocess/messages.ts";
import { compilerMessages } from "./rejection.ts";

export const compilerCatalogues: readonly Catalogue[] = [
  compilerMessages,
  preprocessorMessages,
  parserMessages,
  pastedMessages,
  checkerMessages,
  linkerMessages,
];
