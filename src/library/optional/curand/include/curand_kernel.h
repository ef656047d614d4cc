// cuRAND's device API. It calls no natives, so that kernels which use it are compiled.
#pragma once
#include <curand.h>
#include <bits/curand/xorwow.h>
#include <bits/curand/philox.h>
#include <bits/curand/mrg.h>

namespace __ws {
__device__ unsigned refuse_poisson() __asm__("curand.refusePoisson");
}

// Normal values come in pairs, and the state keeps the second for the next call of the same `kind`.
#define __WS_HALF_OF_PAIR(T, suffix, kind, draw) \
  if (state->boxmuller_flag##suffix == kind) { \
    state->boxmuller_flag##suffix = 0; \
    return state->boxmuller_extra##suffix; \
  } \
  T##2 pair = draw; \
  state->boxmuller_extra##suffix = pair.y; \
  state->boxmuller_flag##suffix = kind; \
  return pair.x;

#define __WS_NORMALS(State, T, suffix, exponential) \
  inline __device__ T curand_normal##suffix(State *state) { __WS_HALF_OF_PAIR(T, suffix, 1, curand_normal2##suffix(state)) } \
  inline __device__ T##2 curand_log_normal2##suffix(State *state, T mean, T deviation) { \
    T##2 pair = curand_normal2##suffix(state); \
    return {exponential(mean + deviation * pair.x), exponential(mean + deviation * pair.y)}; \
  } \
  inline __device__ T curand_log_normal##suffix(State *state, T mean, T deviation) { \
    __WS_HALF_OF_PAIR(T, suffix, 2, curand_log_normal2##suffix(state, mean, deviation)) \
  }

#define __WS_DISTRIBUTIONS(State) \
  __WS_NORMALS(State, float, , expf) \
  __WS_NORMALS(State, double, _double, exp) \
  inline __device__ unsigned curand_poisson(State *state, double lambda) { \
    if (lambda > 4000) return (unsigned)(sqrt(lambda) * curand_normal_double(state) + lambda + 0.5); \
    if (lambda >= 64) return __ws::refuse_poisson(); \
    unsigned count = 0; \
    for (float product = expf(lambda); (product *= curand_uniform(state)) > 1;) count++; \
    return count; \
  }
__WS_DISTRIBUTIONS(curandStateXORWOW)
__WS_DISTRIBUTIONS(curandStatePhilox4_32_10)
__WS_DISTRIBUTIONS(curandStateMRG32k3a)
