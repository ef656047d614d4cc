// Monaco's JSON mode brings services, such as suggestions, that work only if they are there before Monaco is set up.
import "monaco-editor/languages/features/json/jsonMode";
