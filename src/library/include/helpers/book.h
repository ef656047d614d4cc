// A stand-in for the helper header of "CUDA by Example". Its functions for host threads are left out.
#pragma once
#include <bits/prelude.h>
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
