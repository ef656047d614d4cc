// The macros that snippets use without showing, as they are usually defined.

const REPORT = `fprintf(stderr, "CUDA error at %s:%d: %s\\n", __FILE__, __LINE__, cudaGetErrorString(status_));`;

const checking = (head: string, status: string): string => `#define ${head} \\
  do { \\
    cudaError_t status_ = ${status}; \\
    if (status_ != cudaSuccess) { \\
      ${REPORT} \\
      exit(EXIT_FAILURE); \\
    } \\
  } while (0)`;

/** By the name in lower case and without underscores. */
const DEFINITIONS: readonly (readonly [RegExp, (name: string) => string])[] = [
  [
    /^(cudacheckerrors|cutcheckerror|cutilcheckmsg|(check|cudacheck|getlastcuda)(last)?(cuda)?(kernel|launch)(errors?)?|(cuda)?check(last(cuda)?|cudalast)(errors?)?|(cuda)?(kernel|launch)check)$/,
    (name) => checking(`${name}(...)`, "cudaGetLastError()"),
  ],
  [
    /^((gpu|cuda|cu)?(err|error)(chk|check)|(gpu|cuda|cu|cutil)(check|chk|safecall|call|try|assert|rtcall)(errors?|err|return|nosync)?|check(cuda|gpu)?(errors?|err|call)?|handle(cuda)?error|safecall|cudasafecall)$/,
    (name) => checking(`${name}(call)`, "(call)"),
  ],
  [/^(ceildiv|cdiv|i?divup|divceil|divroundup)$/, (name) => `#define ${name}(a, b) (((a) + (b) - 1) / (b))`],
  [/^idx2c$/, (name) => `#define ${name}(i, j, ld) ((j) * (ld) + (i))`],
];

const BY_EXACT_NAME: ReadonlyMap<string, string> = new Map([
  ["MIN", "#define MIN(a, b) ((a) < (b) ? (a) : (b))"],
  ["MAX", "#define MAX(a, b) ((a) > (b) ? (a) : (b))"],
  ["FULL_MASK", "#define FULL_MASK 0xffffffffu"],
  ["WARP_SIZE", "#define WARP_SIZE 32"],
]);

/** `argument` is the first token after the `(`, or nothing where the name is not called. */
export function knownMacro(name: string, argument: string | undefined): string | undefined {
  const exact = BY_EXACT_NAME.get(name);
  if (exact) return exact.includes("(") === (argument !== undefined) ? exact : undefined;
  const plain = name.toLowerCase().replaceAll("_", "");
  const define = argument === undefined ? undefined : DEFINITIONS.find(([pattern]) => pattern.test(plain))?.[1];
  const definition = define?.(name);
  if (!definition?.includes("(call)")) return definition;
  // The same names are used for macros that take a label, or nothing, and ask for the last error.
  if (argument === ")" || argument?.startsWith('"')) return checking(`${name}(...)`, "cudaGetLastError()");
  return /cu|gpu|err/.test(plain) || argument?.startsWith("cuda") ? definition : undefined;
}
