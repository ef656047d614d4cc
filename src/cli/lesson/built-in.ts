/** The files of the lessons that come with Warpscope, by path. */
export const BUILT_IN_FILES = import.meta.glob<string>("/lessons/**", {
  query: "?raw",
  import: "default",
  eager: true,
});
