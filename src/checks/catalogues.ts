import type { Catalogue } from "../ir/message.ts";
import { initcheckText } from "./initcheck/messages.ts";
import { memcheckText } from "./memcheck/messages.ts";
import { textureFaultText } from "./memcheck/texture-fault.ts";
import { phrases } from "./phrases.ts";
import { racecheckText } from "./racecheck/messages.ts";
import { streamsText } from "./streams/messages.ts";
import { synccheckText } from "./synccheck/messages.ts";
import { valuesText } from "./values/messages.ts";

export const checksCatalogues: readonly Catalogue[] = [
  phrases,
  memcheckText,
  textureFaultText,
  racecheckText,
  synccheckText,
  initcheckText,
  valuesText,
  streamsText,
];
