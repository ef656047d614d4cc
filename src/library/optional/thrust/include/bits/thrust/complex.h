// Complex numbers that kernels can use. Unlike std::complex, they mix with numbers of any type.
#pragma once
#include <complex>
#include <bits/thrust/all.h>

namespace thrust {
template <class T> struct alignas(2 * sizeof(T)) complex {
  typedef T value_type;

  complex() = default;
  __WS_BOTH constexpr complex(const T &real_part, const T &imaginary_part = T()) : re(real_part), im(imaginary_part) {}
  template <class U> __WS_BOTH constexpr complex(const complex<U> &z) : re(z.real()), im(z.imag()) {}
  template <class U> __WS_BOTH constexpr complex(const std::complex<U> &z) : re(z.real()), im(z.imag()) {}
  operator std::complex<T>() const { return std::complex<T>(re, im); }
  __WS_BOTH constexpr T real() const { return re; }
  __WS_BOTH constexpr T imag() const { return im; }
  __WS_BOTH void real(T value) { re = value; }
  __WS_BOTH void imag(T value) { im = value; }
  template <class U> __WS_BOTH complex &operator+=(const U &z) { return *this = *this + z; }
  template <class U> __WS_BOTH complex &operator-=(const U &z) { return *this = *this - z; }
  template <class U> __WS_BOTH complex &operator*=(const U &z) { return *this = *this * z; }
  template <class U> __WS_BOTH complex &operator/=(const U &z) { return *this = *this / z; }

private:
  T re, im;
};

template <class A, class B> using __mixed = std::enable_if_t<std::is_arithmetic_v<A> && std::is_arithmetic_v<B>, complex<decltype(A() + B())>>;
#define __WS_OF_BOTH(name) template <class A, class B> __WS_BOTH __mixed<A, B> name(const complex<A> &x, const complex<B> &y)
#define __WS_OF_LEFT(name) template <class A, class B> __WS_BOTH __mixed<A, B> name(const complex<A> &x, const B &y)
#define __WS_OF_RIGHT(name) template <class A, class B> __WS_BOTH __mixed<A, B> name(const A &x, const complex<B> &y)
#define __WS_OF_COMPLEX(Result, name) template <class T> __WS_BOTH Result name(const complex<T> &z)

__WS_OF_BOTH(operator+) { return __mixed<A, B>(x.real() + y.real(), x.imag() + y.imag()); }
__WS_OF_LEFT(operator+) { return __mixed<A, B>(x.real() + y, x.imag()); }
__WS_OF_RIGHT(operator+) { return y + x; }
__WS_OF_BOTH(operator-) { return __mixed<A, B>(x.real() - y.real(), x.imag() - y.imag()); }
__WS_OF_LEFT(operator-) { return __mixed<A, B>(x.real() - y, x.imag()); }
__WS_OF_RIGHT(operator-) { return __mixed<A, B>(x - y.real(), -y.imag()); }
__WS_OF_BOTH(operator*) {
  return __mixed<A, B>(x.real() * y.real() - x.imag() * y.imag(), x.real() * y.imag() + x.imag() * y.real());
}
__WS_OF_LEFT(operator*) { return __mixed<A, B>(x.real() * y, x.imag() * y); }
__WS_OF_RIGHT(operator*) { return y * x; }
// Both are scaled first, so that the squares do not overflow.
__WS_OF_BOTH(operator/) {
  decltype(A() + B()) one = 1, scale = one / (std::fabs(y.real()) + std::fabs(y.imag()));
  auto a = x.real() * scale, b = x.imag() * scale, c = y.real() * scale, d = y.imag() * scale;
  scale = one / (c * c + d * d);
  return __mixed<A, B>((a * c + b * d) * scale, (b * c - a * d) * scale);
}
__WS_OF_LEFT(operator/) { return __mixed<A, B>(x.real() / y, x.imag() / y); }
__WS_OF_RIGHT(operator/) { return __mixed<A, B>(x) / y; }
__WS_OF_COMPLEX(complex<T>, operator+) { return z; }
__WS_OF_COMPLEX(complex<T>, operator-) { return z * T(-1); }

#define __WS_COMPLEX_EQUALITY(Left, Right, formula) \
  template <class A, class B, class = __mixed<A, B>> __WS_BOTH bool operator==(const Left &x, const Right &y) { return formula; } \
  template <class A, class B, class = __mixed<A, B>> __WS_BOTH bool operator!=(const Left &x, const Right &y) { return !(x == y); }
__WS_COMPLEX_EQUALITY(complex<A>, complex<B>, x.real() == y.real() && x.imag() == y.imag())
__WS_COMPLEX_EQUALITY(complex<A>, B, x.real() == y && x.imag() == 0)
__WS_COMPLEX_EQUALITY(A, complex<B>, y == x)

__WS_OF_COMPLEX(T, abs) { return std::hypot(z.real(), z.imag()); }
__WS_OF_COMPLEX(T, arg) { return std::atan2(z.imag(), z.real()); }
__WS_OF_COMPLEX(T, norm) { return z.real() * z.real() + z.imag() * z.imag(); }
__WS_OF_COMPLEX(complex<T>, conj) { return complex<T>(z.real(), -z.imag()); }
template <class A, class B = A> __WS_BOTH __mixed<A, B> polar(const A &length, const B &angle = B()) {
  return __mixed<A, B>(length * std::cos(angle), length * std::sin(angle));
}
__WS_OF_COMPLEX(complex<T>, exp) { return thrust::polar(std::exp(z.real()), z.imag()); }
__WS_OF_COMPLEX(complex<T>, log) { return complex<T>(std::log(thrust::abs(z)), thrust::arg(z)); }
__WS_OF_COMPLEX(complex<T>, log10) { return thrust::log(z) / T(2.302585092994045684); }
__WS_OF_COMPLEX(complex<T>, sqrt) {
  T major = std::sqrt((thrust::abs(z) + std::fabs(z.real())) / 2), minor = major == 0 ? 0 : std::fabs(z.imag()) / (2 * major);
  return complex<T>(z.real() >= 0 ? major : minor, std::copysign(z.real() >= 0 ? minor : major, z.imag()));
}
__WS_OF_COMPLEX(complex<T>, sinh) { return complex<T>(std::sinh(z.real()) * std::cos(z.imag()), std::cosh(z.real()) * std::sin(z.imag())); }
__WS_OF_COMPLEX(complex<T>, cosh) { return complex<T>(std::cosh(z.real()) * std::cos(z.imag()), std::sinh(z.real()) * std::sin(z.imag())); }
__WS_OF_COMPLEX(complex<T>, tanh) { return thrust::sinh(z) / thrust::cosh(z); }
__WS_OF_COMPLEX(complex<T>, cos) { return thrust::cosh(complex<T>(-z.imag(), z.real())); }
__WS_OF_COMPLEX(complex<T>, sin) {
  complex<T> turned = thrust::sinh(complex<T>(-z.imag(), z.real()));
  return complex<T>(turned.imag(), -turned.real());
}
__WS_OF_COMPLEX(complex<T>, tan) { return thrust::sin(z) / thrust::cos(z); }
__WS_OF_BOTH(pow) { return thrust::exp(thrust::log(__mixed<A, B>(x)) * y); }
__WS_OF_LEFT(pow) { return thrust::exp(thrust::log(__mixed<A, B>(x)) * y); }
__WS_OF_RIGHT(pow) { return thrust::exp(thrust::log(__mixed<A, B>(x)) * y); }

template <class T> std::ostream &operator<<(std::ostream &stream, const complex<T> &z) {
  return stream << '(' << z.real() << ',' << z.imag() << ')';
}
template <class T> std::istream &operator>>(std::istream &stream, complex<T> &z) {
  std::complex<T> read;
  if (stream >> read) z = read;
  return stream;
}
}
