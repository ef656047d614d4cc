// From random bits to fractions above 0 and at most 1, and from two fractions to two normal values (Box and Muller).
#pragma once
#include <bits/prelude.h>

namespace __ws {
inline __device__ float random_float(unsigned bits) { return fmaf((float)bits, 0x1p-32f, 0x1p-33f); }

inline __device__ double random_double(unsigned low, unsigned high) {
  return ((double)(high >> 11) * 0x1p32 + (double)(low ^ (high << 21))) * 0x1p-53 + 0x1p-54;
}

inline __device__ float2 normal_pair(float size, float turn) {
  float radius = sqrtf(-2 * logf(size)), angle = turn * 6.2831855f;
  return {__sinf(angle) * radius, __cosf(angle) * radius};
}

inline __device__ double2 normal_pair(double size, double turn) {
  double radius = sqrt(-2 * log(size)), angle = turn * 6.283185307179586;
  return {sin(angle) * radius, cos(angle) * radius};
}

template <class State> __device__ void forget_normals(State *state) {
  state->boxmuller_flag = state->boxmuller_flag_double = 0;
  state->boxmuller_extra = 0;
  state->boxmuller_extra_double = 0;
}
}
