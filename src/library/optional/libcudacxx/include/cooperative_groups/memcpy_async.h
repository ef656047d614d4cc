#pragma once
#include <bits/libcudacxx/phases.h>
#include <cooperative_groups.h>

namespace cooperative_groups {
template <class Group, class T, class Size> __device__ void memcpy_async(const Group &group, T *to, const T *from, const Size &bytes) {
  __ws::async::copy_share(group.thread_rank(), group.size(), to, from, bytes, 1);
  __ws::async::commit();
}

template <class Group, class T>
__device__ void memcpy_async(const Group &group, T *to, size_t toCount, const T *from, size_t fromCount) {
  cooperative_groups::memcpy_async(group, to, from, min(toCount, fromCount) * sizeof(T));
}

template <unsigned Stages, class Group> __device__ void wait_prior(const Group &group) { __ws::async::wait_prior(Stages), group.sync(); }
template <class Group> __device__ void wait(const Group &group) { wait_prior<0>(group); }
}
