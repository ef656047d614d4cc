#pragma once
// The `is_...` traits, each as a variable and as a class. Part of <type_traits>.

namespace std {
template <class A, class B> inline constexpr bool is_same_v = __is_same(A, B);
template <class A, class B> struct is_same : bool_constant<is_same_v<A, B>> {};
template <class T> inline constexpr bool is_void_v = __is_same(remove_cv_t<T>, void);
template <class T> struct is_void : bool_constant<is_void_v<T>> {};
template <class T> inline constexpr bool is_null_pointer_v = __is_same(remove_cv_t<T>, nullptr_t);
template <class T> struct is_null_pointer : bool_constant<is_null_pointer_v<T>> {};
template <class T> inline constexpr bool is_integral_v = __ws::Integer<remove_cv_t<T>>::value;
template <class T> struct is_integral : bool_constant<is_integral_v<T>> {};
template <class T>
inline constexpr bool is_floating_point_v =
    __is_same(remove_cv_t<T>, float) || __is_same(remove_cv_t<T>, double) || __is_same(remove_cv_t<T>, long double);
template <class T> struct is_floating_point : bool_constant<is_floating_point_v<T>> {};
template <class T> inline constexpr bool is_arithmetic_v = is_integral_v<T> || is_floating_point_v<T>;
template <class T> struct is_arithmetic : bool_constant<is_arithmetic_v<T>> {};
template <class T> inline constexpr bool is_signed_v = __ws::IsSigned<T, is_arithmetic_v<T>>::value;
template <class T> struct is_signed : bool_constant<is_signed_v<T>> {};
template <class T> inline constexpr bool is_unsigned_v = is_arithmetic_v<T> && !is_signed_v<T>;
template <class T> struct is_unsigned : bool_constant<is_unsigned_v<T>> {};
template <class T> inline constexpr bool is_const_v = false;
template <class T> inline constexpr bool is_const_v<const T> = true;
template <class T> struct is_const : bool_constant<is_const_v<T>> {};
template <class T> inline constexpr bool is_volatile_v = false;
template <class T> inline constexpr bool is_volatile_v<volatile T> = true;
template <class T> struct is_volatile : bool_constant<is_volatile_v<T>> {};
template <class T> inline constexpr bool is_pointer_v = false;
template <class T> inline constexpr bool is_pointer_v<T *> = true;
template <class T> inline constexpr bool is_pointer_v<T *const> = true;
template <class T> inline constexpr bool is_pointer_v<T *volatile> = true;
template <class T> inline constexpr bool is_pointer_v<T *const volatile> = true;
template <class T> struct is_pointer : bool_constant<is_pointer_v<T>> {};
template <class T> inline constexpr bool is_lvalue_reference_v = false;
template <class T> inline constexpr bool is_lvalue_reference_v<T &> = true;
template <class T> struct is_lvalue_reference : bool_constant<is_lvalue_reference_v<T>> {};
template <class T> inline constexpr bool is_rvalue_reference_v = false;
template <class T> inline constexpr bool is_rvalue_reference_v<T &&> = true;
template <class T> struct is_rvalue_reference : bool_constant<is_rvalue_reference_v<T>> {};
template <class T> inline constexpr bool is_reference_v = is_lvalue_reference_v<T> || is_rvalue_reference_v<T>;
template <class T> struct is_reference : bool_constant<is_reference_v<T>> {};
template <class T> inline constexpr bool is_array_v = false;
template <class T> inline constexpr bool is_array_v<T[]> = true;
template <class T, size_t N> inline constexpr bool is_array_v<T[N]> = true;
template <class T> struct is_array : bool_constant<is_array_v<T>> {};
template <class T> inline constexpr bool is_function_v = false;
template <class R, class... Args> inline constexpr bool is_function_v<R(Args...)> = true;
template <class R, class... Args> inline constexpr bool is_function_v<R(Args..., ...)> = true;
template <class T> struct is_function : bool_constant<is_function_v<T>> {};
template <class T> inline constexpr bool is_class_v = __is_class(T);
template <class T> struct is_class : bool_constant<is_class_v<T>> {};
template <class T> inline constexpr bool is_union_v = __is_union(T);
template <class T> struct is_union : bool_constant<is_union_v<T>> {};
template <class T> inline constexpr bool is_enum_v = __is_enum(T);
template <class T> struct is_enum : bool_constant<is_enum_v<T>> {};
template <class T> inline constexpr bool is_polymorphic_v = __is_polymorphic(T);
template <class T> struct is_polymorphic : bool_constant<is_polymorphic_v<T>> {};
template <class T> inline constexpr bool is_abstract_v = __is_abstract(T);
template <class T> struct is_abstract : bool_constant<is_abstract_v<T>> {};
template <class T> inline constexpr bool is_empty_v = __is_empty(T);
template <class T> struct is_empty : bool_constant<is_empty_v<T>> {};
template <class T> inline constexpr bool is_final_v = __is_final(T);
template <class T> struct is_final : bool_constant<is_final_v<T>> {};
template <class T> inline constexpr bool is_pod_v = __is_pod(T);
template <class T> struct is_pod : bool_constant<is_pod_v<T>> {};
template <class T> inline constexpr bool is_trivial_v = __is_trivial(T);
template <class T> struct is_trivial : bool_constant<is_trivial_v<T>> {};
template <class T> inline constexpr bool is_standard_layout_v = __is_standard_layout(T);
template <class T> struct is_standard_layout : bool_constant<is_standard_layout_v<T>> {};
template <class T> inline constexpr bool is_aggregate_v = __is_aggregate(T);
template <class T> struct is_aggregate : bool_constant<is_aggregate_v<T>> {};
template <class T> inline constexpr bool is_trivially_copyable_v = __is_trivially_copyable(T);
template <class T> struct is_trivially_copyable : bool_constant<is_trivially_copyable_v<T>> {};
template <class T> inline constexpr bool is_fundamental_v = is_arithmetic_v<T> || is_void_v<T> || is_null_pointer_v<T>;
template <class T> struct is_fundamental : bool_constant<is_fundamental_v<T>> {};
template <class T>
inline constexpr bool is_scalar_v = is_arithmetic_v<T> || is_pointer_v<T> || __is_enum(T) || is_null_pointer_v<T> ||
                                    __ws::MemberOf<remove_cv_t<T>>::value;
template <class T> struct is_scalar : bool_constant<is_scalar_v<T>> {};
template <class T> inline constexpr bool is_object_v = !is_function_v<T> && !is_reference_v<T> && !is_void_v<T>;
template <class T> struct is_object : bool_constant<is_object_v<T>> {};
template <class T> inline constexpr bool is_trivially_destructible_v = __has_trivial_destructor(T);
template <class T> struct is_trivially_destructible : bool_constant<is_trivially_destructible_v<T>> {};
template <class A, class B> inline constexpr bool is_base_of_v = __is_base_of(A, B);
template <class A, class B> struct is_base_of : bool_constant<is_base_of_v<A, B>> {};
template <class A, class B>
inline constexpr bool is_convertible_v = is_void_v<B> ? is_void_v<A> : __ws::Converts<A, B>::value;
template <class A, class B> struct is_convertible : bool_constant<is_convertible_v<A, B>> {};
template <class T, class... Args> inline constexpr bool is_constructible_v = __is_constructible(T, Args...);
template <class T, class... Args> struct is_constructible : bool_constant<is_constructible_v<T, Args...>> {};
template <class T> inline constexpr bool is_default_constructible_v = __is_constructible(T);
template <class T> struct is_default_constructible : bool_constant<is_default_constructible_v<T>> {};
template <class T> inline constexpr bool is_copy_constructible_v = __is_constructible(T, const T &);
template <class T> struct is_copy_constructible : bool_constant<is_copy_constructible_v<T>> {};
template <class T> inline constexpr bool is_move_constructible_v = __is_constructible(T, T &&);
template <class T> struct is_move_constructible : bool_constant<is_move_constructible_v<T>> {};
template <class A, class B> inline constexpr bool is_assignable_v = __is_assignable(A, B);
template <class A, class B> struct is_assignable : bool_constant<is_assignable_v<A, B>> {};
template <class T> inline constexpr bool is_copy_assignable_v = __is_assignable(T &, const T &);
template <class T> struct is_copy_assignable : bool_constant<is_copy_assignable_v<T>> {};
template <class T> inline constexpr bool is_move_assignable_v = __is_assignable(T &, T &&);
template <class T> struct is_move_assignable : bool_constant<is_move_assignable_v<T>> {};

#define __WS_TRAIT(name, ...) \
  template <class T> inline constexpr bool name##_v = __VA_ARGS__; \
  template <class T> struct name : bool_constant<name##_v<T>> {};
__WS_TRAIT(is_compound, !is_fundamental_v<T>)
__WS_TRAIT(is_member_pointer, __ws::MemberOf<remove_cv_t<T>>::value)
__WS_TRAIT(is_member_function_pointer, __ws::is_method<remove_cv_t<T>>)
__WS_TRAIT(is_member_object_pointer, is_member_pointer_v<T> && !is_member_function_pointer_v<T>)
__WS_TRAIT(is_destructible, is_reference_v<T> || __ws::Destroys<remove_all_extents_t<T>>::value)
__WS_TRAIT(is_nothrow_destructible, is_destructible_v<T>)
__WS_TRAIT(is_nothrow_move_assignable, __ws::AssignsSafely<void, T &, T>::value)
__WS_TRAIT(is_nothrow_copy_assignable, __ws::AssignsSafely<void, T &, const T &>::value)
__WS_TRAIT(is_swappable, is_move_constructible_v<T> && is_move_assignable_v<T>)
__WS_TRAIT(is_nothrow_default_constructible, __ws::MakesSafely<void, T>::value)
__WS_TRAIT(is_nothrow_copy_constructible, __ws::MakesSafely<void, T, const T &>::value)
__WS_TRAIT(is_nothrow_move_constructible, __ws::MakesSafely<void, T, T>::value)
}

namespace __ws {
template <class M, class C> inline constexpr bool is_method<M C::*> = std::is_function_v<M>;
template <class R, class C, class... Args> inline constexpr bool is_method<R (C::*)(Args...) const> = true;
}
