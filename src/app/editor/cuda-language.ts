import { languages } from "monaco-editor/editor";
import { conf, language } from "monaco-editor/languages/definitions/cpp/cpp";
import { KEYWORDS } from "../../compiler/parse/keywords.ts";

export const CUDA = "cuda";

const CUDA_RULES: languages.IMonarchLanguageRule[] = [
  [/__sync(threads\w*|warp)\b/, "barrier"],
  [/__(global|device|host|shared|constant|managed|restrict|forceinline|noinline|launch_bounds|align)__\b/, "cuda"],
  [/(threadIdx|blockIdx|blockDim|gridDim|warpSize|dim3|cuda[A-Z]\w*|atomic[A-Z]\w*|__\w+_sync)\b/, "cuda"],
  [/<<<|>>>/, "cuda"],
];

languages.register({ id: CUDA, extensions: [".cu", ".cuh"] });
languages.setLanguageConfiguration(CUDA, conf);
languages.setMonarchTokensProvider(CUDA, {
  ...language,
  // Monaco's list has those of C++/CLI too, such as `in`, `array` and `event`.
  keywords: [...KEYWORDS],
  tokenizer: { ...language.tokenizer, root: [...CUDA_RULES, ...language.tokenizer.root] },
});
