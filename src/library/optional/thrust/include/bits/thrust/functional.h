// Function objects, and the placeholders that build them from expressions such as `2 * _1 + _2`.
#pragma once
#include <bits/function_objects.h>
#include <bits/thrust/tuple.h>

namespace thrust {
template <class A, class R> struct [[deprecated("CUDA 13 removed it: a functor needs no base class")]] unary_function {
  typedef A argument_type;
  typedef R result_type;
};
template <class A, class B, class R> struct [[deprecated("CUDA 13 removed it: a functor needs no base class")]] binary_function {
  typedef A first_argument_type;
  typedef B second_argument_type;
  typedef R result_type;
};

#define __WS_OF_TWO(name, Result, formula) \
  template <class T = void> struct name { \
    __WS_BOTH constexpr Result operator()(const T &a, const T &b) const { return formula; } \
  }; \
  template <> struct name<void> { \
    template <class A, class B> __WS_BOTH constexpr auto operator()(const A &a, const B &b) const { return formula; } \
  };
#define __WS_OF_ONE(name, Result, formula) \
  template <class T = void> struct name { \
    __WS_BOTH constexpr Result operator()(const T &a) const { return formula; } \
  }; \
  template <> struct name<void> { \
    template <class A> __WS_BOTH constexpr auto operator()(const A &a) const { return formula; } \
  };
__WS_OF_TWO(plus, T, a + b)
__WS_OF_TWO(minus, T, a - b)
__WS_OF_TWO(multiplies, T, a * b)
__WS_OF_TWO(divides, T, a / b)
__WS_OF_TWO(modulus, T, a % b)
__WS_OF_TWO(bit_and, T, a & b)
__WS_OF_TWO(bit_or, T, a | b)
__WS_OF_TWO(bit_xor, T, a ^ b)
__WS_OF_TWO(maximum, T, __ws::parallel::either(a < b, b, a))
__WS_OF_TWO(minimum, T, __ws::parallel::either(a < b, a, b))
__WS_OF_TWO(equal_to, bool, a == b)
__WS_OF_TWO(not_equal_to, bool, a != b)
__WS_OF_TWO(less, bool, a < b)
__WS_OF_TWO(greater, bool, a > b)
__WS_OF_TWO(less_equal, bool, a <= b)
__WS_OF_TWO(greater_equal, bool, a >= b)
__WS_OF_TWO(logical_and, bool, a && b)
__WS_OF_TWO(logical_or, bool, a || b)
__WS_OF_ONE(negate, T, -a)
__WS_OF_ONE(square, T, a * a)
__WS_OF_ONE(logical_not, bool, !a)

template <class T = void> struct [[deprecated("CUDA 13 removed it: use cuda::std::identity")]] identity {
  template <class A> __WS_BOTH constexpr std::conditional_t<std::is_void_v<T>, A, T> operator()(const A &a) const { return a; }
};
template <class = void, class = void> struct project1st {
  template <class A, class B> __WS_BOTH constexpr A operator()(const A &a, const B &) const { return a; }
};
template <class = void, class = void> struct project2nd {
  template <class A, class B> __WS_BOTH constexpr B operator()(const A &, const B &b) const { return b; }
};

template <class F> struct not_fun_t {
  mutable F test;
  template <class... Args> __WS_BOTH bool operator()(Args &&...args) const { return !test(static_cast<Args &&>(args)...); }
};
template <class F> __WS_BOTH not_fun_t<F> not_fn(F test) { return {test}; }
template <class F> [[deprecated("CUDA 13 removed it: call thrust::not_fn")]] __WS_BOTH not_fun_t<F> not1(F test) { return {test}; }
template <class F> [[deprecated("CUDA 13 removed it: call thrust::not_fn")]] __WS_BOTH not_fun_t<F> not2(F test) { return {test}; }

template <class F> class zip_function {
  mutable F function;
  template <class Tuple, size_t... I> __WS_BOTH decltype(auto) spread(Tuple &all, std::index_sequence<I...>) const {
    return function(thrust::get<I>(all)...);
  }

public:
  zip_function() = default;
  __WS_BOTH zip_function(F given) : function(given) {}
  template <class... Types> __WS_BOTH auto operator()(tuple<Types...> all) const {
    return spread(all, std::index_sequence_for<Types...>());
  }
  __WS_BOTH F &underlying_function() const { return function; }
};
template <class F> __WS_BOTH zip_function<F> make_zip_function(F function) { return zip_function<F>(function); }

template <class T, class Less = less<>> __WS_BOTH constexpr T min(const T &a, const T &b, Less less = Less()) {
  return less(b, a) ? b : a;
}
template <class T, class Less = less<>> __WS_BOTH constexpr T max(const T &a, const T &b, Less less = Less()) {
  return less(a, b) ? b : a;
}
template <class T> __WS_BOTH void swap(T &a, T &b) {
  T held = static_cast<T &&>(a);
  a = static_cast<T &&>(b);
  b = static_cast<T &&>(held);
}
}

namespace __ws::placeholders {
template <int I> struct Argument {
  template <class First, class... Rest> __WS_BOTH auto &operator()(First &first, Rest &...rest) const {
    if constexpr (I == 0) return first;
    else return Argument<I - 1>()(rest...);
  }
};
template <class T> struct Constant {
  T value;
  template <class... Args> __WS_BOTH const T &operator()(Args &...) const { return value; }
};
template <class Op, class A> struct OfOne {
  A a;
  template <class... Args> __WS_BOTH auto operator()(Args &...args) const { return Op::apply(a(args...)); }
};
template <class Op, class A, class B> struct OfTwo {
  A a;
  B b;
  template <class... Args> __WS_BOTH auto operator()(Args &...args) const { return Op::apply(a(args...), b(args...)); }
};

template <class Tree> struct Formula;
template <class T> inline constexpr bool is_formula = false;
template <class Tree> inline constexpr bool is_formula<Formula<Tree>> = true;

template <class T> __WS_BOTH auto tree_of(T operand) {
  if constexpr (is_formula<T>) return operand.tree;
  else if constexpr (parallel::is_remote<T>) return Constant<typename T::value_type>{operand};
  else return Constant<T>{operand};
}
template <class Op, class A, class B> __WS_BOTH auto combine(A a, B b) {
  typedef OfTwo<Op, decltype(tree_of(a)), decltype(tree_of(b))> Tree;
  return Formula<Tree>{Tree{tree_of(a), tree_of(b)}};
}

struct Assign {
  template <class A, class B> __WS_BOTH static auto apply(A &&a, B &&b) { return a = b; }
};

template <class Tree> struct Formula {
  Tree tree;
  template <class... Args> __WS_BOTH auto operator()(Args &&...args) const { return tree(args...); }
  template <class B> __WS_BOTH auto operator=(B b) const { return placeholders::combine<Assign>(*this, b); }
};

#define __WS_INFIX(Name, op) \
  struct Name { \
    template <class A, class B> __WS_BOTH static auto apply(A &&a, B &&b) { return a op b; } \
  }; \
  template <class A, class B, std::enable_if_t<is_formula<A> || is_formula<B>, int> = 0> \
  __WS_BOTH auto operator op(A a, B b) { return placeholders::combine<Name>(a, b); }
#define __WS_ARITHMETIC(Name, op) __WS_INFIX(Name, op) __WS_INFIX(Name##Assign, op##=)
#define __WS_AFFIX(Name, op, formula, ...) \
  struct Name { \
    template <class A> __WS_BOTH static auto apply(A &&a) { return formula; } \
  }; \
  template <class Tree> __WS_BOTH Formula<OfOne<Name, Tree>> operator op(__VA_ARGS__) { return {{a.tree}}; }
__WS_ARITHMETIC(Plus, +)
__WS_ARITHMETIC(Minus, -)
__WS_ARITHMETIC(Times, *)
__WS_ARITHMETIC(Over, /)
__WS_ARITHMETIC(Modulo, %)
__WS_ARITHMETIC(BitAnd, &)
__WS_ARITHMETIC(BitOr, |)
__WS_ARITHMETIC(BitXor, ^)
__WS_ARITHMETIC(ShiftLeft, <<)
__WS_ARITHMETIC(ShiftRight, >>)
__WS_INFIX(Equal, ==)
__WS_INFIX(Unequal, !=)
__WS_INFIX(Below, <)
__WS_INFIX(Above, >)
__WS_INFIX(AtMost, <=)
__WS_INFIX(AtLeast, >=)
__WS_INFIX(And, &&)
__WS_INFIX(Or, ||)
__WS_AFFIX(Positive, +, +a, Formula<Tree> a)
__WS_AFFIX(Negative, -, -a, Formula<Tree> a)
__WS_AFFIX(Not, !, !a, Formula<Tree> a)
__WS_AFFIX(BitNot, ~, ~a, Formula<Tree> a)
__WS_AFFIX(Increment, ++, ++a, Formula<Tree> a)
__WS_AFFIX(Decrement, --, --a, Formula<Tree> a)
__WS_AFFIX(IncrementAfter, ++, a++, Formula<Tree> a, int)
__WS_AFFIX(DecrementAfter, --, a--, Formula<Tree> a, int)
}

namespace thrust::placeholders {
#define __WS_PLACEHOLDER(n) inline constexpr __ws::placeholders::Formula<__ws::placeholders::Argument<n - 1>> _##n{};
__WS_PLACEHOLDER(1) __WS_PLACEHOLDER(2) __WS_PLACEHOLDER(3) __WS_PLACEHOLDER(4) __WS_PLACEHOLDER(5)
__WS_PLACEHOLDER(6) __WS_PLACEHOLDER(7) __WS_PLACEHOLDER(8) __WS_PLACEHOLDER(9) __WS_PLACEHOLDER(10)
}
