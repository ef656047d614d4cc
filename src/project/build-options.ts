import type { Message } from "../ir/message.ts";
import type { Language } from "./paths.ts";

/** `-D`, or `-U` where there is no value. The name may have a parameter list. */
export interface MacroOption {
  readonly name: string;
  readonly value?: string;
}

/** What nvcc's options say about how one unit is compiled. */
export interface BuildOptions {
  /** In the order in which they take effect. */
  readonly macros: readonly MacroOption[];
  /** `-I` and `-isystem` */
  readonly includeFolders: readonly string[];
  /** `-include` */
  readonly forcedIncludes: readonly string[];
  /** `-x`, which overrides the file's extension. */
  readonly language?: Language;
  /** `-std=c++17` */
  readonly standard: 3 | 11 | 14 | 17 | 20;
  /** The compute capability that device code is compiled for, times ten: `__CUDA_ARCH__` is ten times this. */
  readonly architecture: number;
  /** `-rdc=true` or `-dc`: device code may use what other units define. */
  readonly relocatable: boolean;
  /** `-G` */
  readonly deviceDebug: boolean;
  /** `-g` */
  readonly hostDebug: boolean;
  /** `-lineinfo` */
  readonly lineInfo: boolean;
  /** `-O1` and above, for host code. */
  readonly optimised: boolean;
  /** `-w` hides warnings, and `-Werror all-warnings` makes them errors. */
  readonly warnings: "shown" | "hidden" | "errors";
  /** `--default-stream per-thread` */
  readonly perThreadStream: boolean;
  /** `--use_fast_math` */
  readonly fastMath: boolean;
  /** `--fmad` */
  readonly fusedMultiplyAdd: boolean;
  /** `--extended-lambda` */
  readonly extendedLambda: boolean;
  /** `--expt-relaxed-constexpr` */
  readonly relaxedConstexpr: boolean;
}

export const DEFAULT_BUILD_OPTIONS: BuildOptions = {
  macros: [],
  includeFolders: [],
  forcedIncludes: [],
  standard: 17,
  architecture: 90,
  relocatable: false,
  deviceDebug: false,
  hostDebug: false,
  lineInfo: false,
  optimised: false,
  warnings: "shown",
  perThreadStream: false,
  fastMath: false,
  fusedMultiplyAdd: true,
  extendedLambda: false,
  relaxedConstexpr: false,
};

/** Options that cannot be followed. `cause` is set where nvcc itself would take them. */
export interface BadOptions {
  readonly problem: Message;
  readonly cause?: "unsupported";
}

export function readBuildOptions(words: readonly string[]): BuildOptions | BadOptions {
  const valuesOf = (flag: string): string[] =>
    words.filter((word) => word.startsWith(flag)).map((word) => word.slice(flag.length));
  const macros = valuesOf("-D").map((text) => {
    const [name, ...value] = text.split("=");
    return { name, value: value.length > 0 ? value.join("=") : "1" };
  });
  return { ...DEFAULT_BUILD_OPTIONS, macros, includeFolders: valuesOf("-I") };
}

/** The options that define exactly these macros. */
export function defineOptions(macros: Readonly<Record<string, string | number>> = {}): string[] {
  return Object.entries(macros).map(([name, value]) => `-D${name}=${value}`);
}
