import { checksCatalogues } from "../checks/catalogues.ts";
import { compilerCatalogues } from "../compiler/catalogues.ts";
import { debuggerTexts } from "../debugger/messages.ts";
import type { Catalogue } from "../ir/message.ts";
import { placeTexts } from "../ir/places.ts";
import { libraryCatalogues } from "../library/catalogues.ts";
import { machineTexts } from "../machine/messages.ts";
import { profileTexts } from "../profiler/messages.ts";
import { buildTexts } from "../project/messages.ts";
import { engineTexts } from "./messages.ts";
import { toolchainText } from "./toolchain/messages.ts";

/** Of every message in a result. This file imports only texts, so a page can load it without the engine. */
export const engineCatalogues: readonly Catalogue[] = [
  buildTexts,
  ...compilerCatalogues,
  placeTexts,
  machineTexts,
  ...libraryCatalogues,
  ...checksCatalogues,
  profileTexts,
  debuggerTexts,
  engineTexts,
  toolchainText,
];
