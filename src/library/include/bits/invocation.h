#pragma once
// Calling what may be a pointer to a member, and the traits about that. Part of <type_traits>.

namespace __ws {
// The object whose member is meant. It may be given by a pointer or a reference_wrapper.
template <class C, class T> constexpr decltype(auto) owner_in(T &&given) {
  if constexpr (__is_base_of(C, Bare<T>)) return static_cast<T &&>(given);
  else if constexpr (Converts<T, const C &>::value) return given.get();
  else return *given;
}

template <class F, class... Args>
constexpr auto invoke(F &&f, Args &&...args) -> decltype(static_cast<F &&>(f)(static_cast<Args &&>(args)...)) {
  return static_cast<F &&>(f)(static_cast<Args &&>(args)...);
}
template <class P, class T, std::enable_if_t<is_method<P>, int> = 0, class... Args>
constexpr decltype(auto) invoke(P method, T &&object, Args &&...args) {
  return (__ws::owner_in<typename MemberOf<P>::owner>(static_cast<T &&>(object)).*method)(static_cast<Args &&>(args)...);
}
template <class P, class T, std::enable_if_t<std::is_member_object_pointer_v<P>, int> = 0>
constexpr auto &invoke(P field, T &&object) {
  return __ws::owner_in<typename MemberOf<P>::owner>(object).*field;
}

template <class Void, class F, class... Args> struct Call {
  static constexpr bool is_valid = false;
  template <class R> static constexpr bool gives = false;
};
template <class F, class... Args>
struct Call<std::void_t<decltype(__ws::invoke(std::declval<F>(), std::declval<Args>()...))>, F, Args...> {
  typedef decltype(__ws::invoke(std::declval<F>(), std::declval<Args>()...)) type;
  static constexpr bool is_valid = true;
  template <class R> static constexpr bool gives = std::is_void_v<R> || std::is_convertible_v<type, R>;
};
}

namespace std {
template <class F, class... Args> struct invoke_result : __ws::Call<void, F, Args...> {};
template <class F, class... Args> using invoke_result_t = typename __ws::Call<void, F, Args...>::type;
template <class> struct result_of;
template <class F, class... Args> struct result_of<F(Args...)> : invoke_result<F, Args...> {};
template <class T> using result_of_t = typename result_of<T>::type;
template <class F, class... Args> inline constexpr bool is_invocable_v = __ws::Call<void, F, Args...>::is_valid;
template <class F, class... Args> struct is_invocable : bool_constant<is_invocable_v<F, Args...>> {};
template <class R, class F, class... Args>
inline constexpr bool is_invocable_r_v = __ws::Call<void, F, Args...>::template gives<R>;
template <class R, class F, class... Args> struct is_invocable_r : bool_constant<is_invocable_r_v<R, F, Args...>> {};
}
