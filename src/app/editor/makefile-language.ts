import { languages } from "monaco-editor/editor";

export const MAKEFILE = "makefile";

languages.register({ id: MAKEFILE });
languages.setLanguageConfiguration(MAKEFILE, { comments: { lineComment: "#" } });
languages.setMonarchTokensProvider(MAKEFILE, {
  tokenizer: {
    root: [
      [/#.*/, "comment"],
      [/\$(\([\w.]*\)|\{\w*\}|[@<^*?])/, "number"],
      [/^[\w.]+(?=\s*[:?+]?=)/, "number"],
      [/^(-?include|ifn?eq|ifn?def|else|endif|define|endef|export|override)\b/, "keyword"],
      [/^[^\s:=#][^:=#]*(?=:(?!=))/, "cuda"],
      [/"[^"]*"|'[^']*'/, "string"],
    ],
  },
});
