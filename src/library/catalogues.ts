import type { Catalogue } from "../ir/message.ts";
import { cudaCatalogue } from "./cuda/messages.ts";
import { libcMessages } from "./libc/messages.ts";

export const libraryCatalogues: readonly Catalogue[] = [libcMessages, cudaCatalogue];
