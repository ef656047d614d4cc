// Each member copies its share at once, so the data is whole only after `wait`, as CUDA promises.
#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {
template <class Group, class T>
__device__ void memcpy_async(const Group &group, T *to, size_t toCount, const T *from, size_t fromCount) {
  for (size_t i = group.thread_rank(); i < min(toCount, fromCount); i += group.size()) to[i] = from[i];
}

template <class Group, class T> __device__ void memcpy_async(const Group &group, T *to, const T *from, size_t bytes) {
  memcpy_async(group, (char *)to, bytes, (const char *)from, bytes);
}

template <class Group> __device__ void wait(const Group &group) { group.sync(); }
template <unsigned Stages, class Group> __device__ void wait_prior(const Group &group) { group.sync(); }
}
