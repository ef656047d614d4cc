const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

export const TYPE_WORDS = words(`void bool char short int long signed unsigned float double wchar_t char16_t char32_t
  __int128 __signed__ _Complex`);

export const SPECIFIER_WORDS = words(`static extern inline constexpr typedef friend virtual explicit mutable register
  thread_local __inline__ __inline __extension__ __host__ __device__ __global__ __shared__ __constant__ __managed__
  __forceinline__ __noinline__ __grid_constant__`);

export const QUALIFIER_WORDS = words("const volatile __restrict__ __restrict __volatile__");
export const ATTRIBUTE_WORDS = words("__attribute__ alignas __align__ __launch_bounds__ __maxnreg__ __cluster_dims__");
export const TYPE_INTRODUCERS = words(
  "struct class union enum typename auto decltype typeof __typeof__ __underlying_type",
);
export const ASM_WORDS = words("asm __asm__ __asm");
export const CAST_WORDS = words("static_cast reinterpret_cast const_cast dynamic_cast");

export const TRAITS = words(`__is_same __is_class __is_union __is_enum __is_base_of __is_polymorphic __is_abstract
  __is_empty __is_final __is_pod __is_trivial __is_standard_layout __is_aggregate __is_trivially_copyable
  __has_trivial_destructor __is_constructible __is_assignable`);

export const KEYWORDS: ReadonlySet<string> = new Set([
  ...TYPE_WORDS,
  ...SPECIFIER_WORDS,
  ...QUALIFIER_WORDS,
  ...ATTRIBUTE_WORDS,
  ...TYPE_INTRODUCERS,
  ...ASM_WORDS,
  ...CAST_WORDS,
  ...words(`alignof break case catch continue default delete do else false for goto if namespace new noexcept nullptr
    operator private protected public return sizeof static_assert switch template this throw true try typeid using while`),
]);

/** Ordinary names before C++20. */
export const CPP20_WORDS = words("concept requires consteval constinit char8_t co_await co_return co_yield");
