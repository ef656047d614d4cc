#include <bitset>
#include <complex>
#include <iostream>

int main() {
  std::bitset<8> bits(0x1a5);
  bits[1] = bits[0];
  std::cout << bits << ' ' << (~bits << 2) << ' ' << bits.count() << ' ' << (bits & std::bitset<8>("1111")).to_ulong()
            << '\n';
  std::complex<double> z(3, -4), i(0, 1);
  std::cout << z * i + 1.0 << z / (i + 2.0) << std::abs(z) << std::sqrt(z) << std::pow(z, 2) << std::exp(i) << '\n';
}
