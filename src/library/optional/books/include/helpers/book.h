// A stand-in for the helper header of "CUDA by Example".
#pragma once
#include <bits/prelude.h>
#include <bits/threads.h>
#include <stdio.h>

inline void HandleError(cudaError_t status, const char *file, int line) {
  if (status == cudaSuccess) return;
  printf("%s in %s at line %d\n", cudaGetErrorString(status), file, line);
  exit(EXIT_FAILURE);
}

namespace __ws {
inline void require_memory(const void *pointer, const char *file, int line) {
  if (pointer) return;
  printf("Host memory failed in %s at line %d\n", file, line);
  exit(EXIT_FAILURE);
}

template <class T> T *random_block(int count) {
  T *block = (T *)malloc(count * sizeof(T));
  require_memory(block, __FILE__, __LINE__);
  for (int i = 0; i < count; i++) block[i] = rand();
  return block;
}
}

#define HANDLE_ERROR(status) (HandleError(status, __FILE__, __LINE__))
#define HANDLE_NULL(pointer) { __ws::require_memory(pointer, __FILE__, __LINE__); }

inline void *big_random_block(int size) { return __ws::random_block<unsigned char>(size); }
inline int *big_random_block_int(int count) { return __ws::random_block<int>(count); }

template <class T> void swap(T &a, T &b) {
  T first = a;
  a = b;
  b = first;
}

namespace __ws {
// One of red, green and blue, for a hue in degrees between the colour's darkest and lightest parts.
inline __device__ unsigned char shade(float dark, float light, int hue) {
  hue += hue > 360 ? -360 : hue < 0 ? 360 : 0;
  if (hue >= 240) return (unsigned char)(255 * dark);
  if (hue >= 60 && hue < 180) return (unsigned char)(255 * light);
  return (unsigned char)(255 * (dark + (light - dark) * (hue < 60 ? hue : 240 - hue) / 60));
}

// A value from 0 to 1 gives both the lightness and the hue of a fully saturated colour.
inline __device__ void paint_heat(unsigned char *pixels, const float *values) {
  int at = blockIdx.x * blockDim.x + threadIdx.x + (blockIdx.y * blockDim.y + threadIdx.y) * blockDim.x * gridDim.x;
  float value = values[at], light = value <= 0.5f ? 2 * value : value + 1 - value, dark = 2 * value - light;
  int hue = (180 + (int)(360.0f * value)) % 360;
  pixels[4 * at] = shade(dark, light, hue + 120);
  pixels[4 * at + 1] = shade(dark, light, hue);
  pixels[4 * at + 2] = shade(dark, light, hue - 120);
  pixels[4 * at + 3] = 255;
}
}

static __global__ void float_to_color(unsigned char *pixels, const float *values) { __ws::paint_heat(pixels, values); }
static __global__ void float_to_color(uchar4 *pixels, const float *values) {
  __ws::paint_heat((unsigned char *)pixels, values);
}

typedef unsigned long CUTThread;
typedef void *(*CUT_THREADROUTINE)(void *);
#define CUT_THREADPROC void
#define CUT_THREADEND
inline CUTThread start_thread(CUT_THREADROUTINE run, void *argument) { return __ws::start_thread(run, argument) + 1; }
inline void end_thread(CUTThread thread) { __ws::join_thread(thread - 1); }
inline void destroy_thread(CUTThread) { __ws::lack("cancelling host threads"); }
inline void wait_for_threads(const CUTThread *threads, int count) {
  for (int i = 0; i < count; i++) end_thread(threads[i]);
}
