import { type BuildOptions, DEFAULT_BUILD_OPTIONS, type MacroOption } from "../../project/build-options.ts";
import type { Language } from "../../project/paths.ts";
import { postponedMacros } from "./postponed.ts";

/** Macros whose value depends on where they stand. They are defined as empty, and the expander asks for the value. */
export const DYNAMIC_MACROS = new Set([
  "__LINE__",
  "__FILE__",
  "__FILE_NAME__",
  "__BASE_FILE__",
  "__COUNTER__",
  "__INCLUDE_LEVEL__",
]);

/** Operators of `#if` that ask about the compiler, with the operands for which the answer is yes. */
export const FEATURE_TESTS: ReadonlyMap<string, readonly string[]> = new Map([
  ["__has_cpp_attribute", ["deprecated", "fallthrough", "likely", "maybe_unused", "nodiscard", "noreturn", "unlikely"]],
  ["__has_attribute", ["aligned", "always_inline", "deprecated", "noinline", "noreturn", "packed", "unused"]],
  ["__has_builtin", ["__builtin_addressof", "__builtin_expect", "__builtin_offsetof", "__builtin_unreachable"]],
]);

/** `#ifdef` finds these. */
export const DEFINED_WITHOUT_BODY = new Set(["__has_include", ...FEATURE_TESTS.keys()]);

/** CUDA's keywords are macros of its runtime's header, and portable code tests for them. */
export const CUDA_KEYWORD_MACROS = new Set([
  ..."__host__ __device__ __global__ __shared__ __constant__ __managed__ __grid_constant__".split(" "),
  ..."__forceinline__ __launch_bounds__ __align__".split(" "),
]);

/** nvcc 13.0 over GCC 12 on Linux x86-64. The date is fixed so that runs repeat. */
const PREDEFINED: Readonly<Record<string, string>> = {
  _Pragma: "_Pragma",
  __STDC__: "1",
  __STDC_HOSTED__: "1",
  __DATE__: '"Jan  1 2025"',
  __TIME__: '"00:00:00"',
  __TIMESTAMP__: '"Wed Jan  1 00:00:00 2025"',

  __CUDACC__: "1",
  __NVCC__: "1",
  __CUDACC_VER_MAJOR__: "13",
  __CUDACC_VER_MINOR__: "0",
  __CUDACC_VER_BUILD__: "88",
  __CUDA_API_VER_MAJOR__: "13",
  __CUDA_API_VER_MINOR__: "0",
  __NVCC_DIAG_PRAGMA_SUPPORT__: "1",

  __GNUC__: "12",
  __GNUG__: "12",
  __GNUC_MINOR__: "2",
  __GNUC_PATCHLEVEL__: "0",
  __VERSION__: '"12.2.0"',
  __EXCEPTIONS: "1",
  __GXX_RTTI: "1",
  _GNU_SOURCE: "1",

  __linux__: "1",
  __linux: "1",
  __gnu_linux__: "1",
  __unix__: "1",
  __unix: "1",
  __ELF__: "1",
  __x86_64__: "1",
  __x86_64: "1",
  __amd64__: "1",
  __LP64__: "1",
  _LP64: "1",
  __ORDER_LITTLE_ENDIAN__: "1234",
  __ORDER_BIG_ENDIAN__: "4321",
  __BYTE_ORDER__: "1234",

  __CHAR_BIT__: "8",
  __SIZEOF_SHORT__: "2",
  __SIZEOF_INT__: "4",
  __SIZEOF_LONG__: "8",
  __SIZEOF_LONG_LONG__: "8",
  __SIZEOF_POINTER__: "8",
  __SIZEOF_SIZE_T__: "8",
  __SIZEOF_FLOAT__: "4",
  __SIZEOF_DOUBLE__: "8",
  __SIZE_TYPE__: "long unsigned int",
  __PTRDIFF_TYPE__: "long int",
  __SCHAR_MAX__: "0x7f",
  __SHRT_MAX__: "0x7fff",
  __INT_MAX__: "0x7fffffff",
  __INT32_MAX__: "0x7fffffff",
  __UINT32_MAX__: "0xffffffffU",
  __LONG_MAX__: "0x7fffffffffffffffL",
  __INT64_MAX__: "0x7fffffffffffffffL",
  __LONG_LONG_MAX__: "0x7fffffffffffffffLL",
  __SIZE_MAX__: "0xffffffffffffffffUL",
  __FLT_MAX__: "3.40282347e+38F",
  __FLT_MIN__: "1.17549435e-38F",
  __FLT_EPSILON__: "1.19209290e-7F",
  __DBL_MAX__: "1.7976931348623157e+308",
  __DBL_MIN__: "2.2250738585072014e-308",
  __DBL_EPSILON__: "2.2204460492503131e-16",

  __cpp_aggregate_paren_init: "201902L",
  __cpp_char8_t: "201811L",
  __cpp_concepts: "201907L",
  __cpp_consteval: "201811L",
  __cpp_constexpr: "201603L",
  __cpp_constinit: "201907L",
  __cpp_deduction_guides: "201703L",
  __cpp_designated_initializers: "201707L",
  __cpp_exceptions: "199711L",
  __cpp_fold_expressions: "201603L",
  __cpp_generic_lambdas: "201304L",
  __cpp_if_constexpr: "201606L",
  __cpp_impl_three_way_comparison: "201907L",
  __cpp_inline_variables: "201606L",
  __cpp_lambdas: "200907L",
  __cpp_range_based_for: "201603L",
  __cpp_rtti: "199711L",
  __cpp_rvalue_references: "200610L",
  __cpp_static_assert: "201411L",
  __cpp_structured_bindings: "201606L",
  __cpp_using_enum: "201907L",
  __cpp_variable_templates: "201304L",
  __cpp_variadic_templates: "200704L",
};

const CPP_ONLY = /^(__cpp_|__cplusplus|__GNUG__|__EXCEPTIONS|__GXX_RTTI|_GNU_SOURCE)/;

const CPLUSPLUS = { 3: "199711L", 11: "201103L", 14: "201402L", 17: "201703L", 20: "202002L" };

/** As `-D` does, this keeps only the first line of a value. */
export function macroOptionsText(macros: readonly MacroOption[]): string {
  return macros
    .map(({ name, value }) => (value === undefined ? `#undef ${name}` : `#define ${name} ${value}`))
    .map((directive) => `${directive.split(/[\r\n]/)[0]}\n\n`)
    .join("");
}

function optionMacros(build: BuildOptions, language: Language, device: boolean): [string, string][] {
  const isCuda = language === "cuda";
  const architecture = String(10 * build.architecture);
  return Object.entries({
    __cplusplus: language !== "c" && CPLUSPLUS[build.standard],
    __STDC_VERSION__: language === "c" && "201710L",
    __CUDA_ARCH_LIST__: architecture,
    __CUDA_ARCH__: device && architecture,
    __CUDACC_DEBUG__: isCuda && build.deviceDebug && "1",
    __CUDACC_RDC__: isCuda && build.relocatable && "1",
    __CUDACC_EXTENDED_LAMBDA__: isCuda && build.extendedLambda && "1",
    __CUDACC_RELAXED_CONSTEXPR__: isCuda && build.relaxedConstexpr && "1",
    __OPTIMIZE__: build.optimised && "1",
    CUDA_API_PER_THREAD_DEFAULT_STREAM: build.perThreadStream && "1",
  }).filter((entry): entry is [string, string] => entry[1] !== false);
}

export function predefinedText(device: boolean, build = DEFAULT_BUILD_OPTIONS, language: Language = "cuda"): string {
  // A feature's macro holds the date at which the feature came into C++.
  const isKnown = ([name, value]: [string, string]): boolean =>
    (language === "cuda" || name !== "__CUDACC__") &&
    (language !== "c" || !CPP_ONLY.test(name)) &&
    (!name.startsWith("__cpp_") || value <= CPLUSPLUS[build.standard]);
  const macros = [
    ...[...DYNAMIC_MACROS].map((name) => [name, ""]),
    ...Object.entries(PREDEFINED).filter(isKnown),
    ...optionMacros(build, language, device),
  ];
  return postponedMacros(macros.map(([name, value]) => ({ name, text: `${name} ${value}` })));
}
