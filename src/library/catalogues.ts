import type { Catalogue } from "../ir/message.ts";
import { graphCatalogue } from "./cuda/graphs/messages.ts";
import { cudaCatalogue } from "./cuda/messages.ts";
import { textureCatalogue } from "./cuda/textures/messages.ts";
import { libcMessages } from "./libc/messages.ts";
import { cublasText } from "./optional/cublas/messages.ts";
import { curandText } from "./optional/curand/messages.ts";
import { thrustText } from "./optional/thrust/messages.ts";

export const libraryCatalogues: readonly Catalogue[] = [
  libcMessages,
  cudaCatalogue,
  textureCatalogue,
  graphCatalogue,
  cublasText,
  curandText,
  thrustText,
];
