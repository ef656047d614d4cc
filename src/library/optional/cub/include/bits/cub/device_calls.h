// What the device-wide calls share. They queue Thrust's kernels on their stream, and never wait.
#pragma once
#include <bits/cub/basics.h>

namespace __ws::parallel {
// The kernels borrow memory of their own. The program's storage is written all the same, so that the checks see a bad pointer,
// or two streams that share it. `needed` is no more than CUB asks for, so storage that suffices on a GPU does so here.
template <class Work> cudaError_t with_storage(void *storage, size_t &bytes, size_t needed, cudaStream_t stream, Work work) {
  if (!storage) return bytes = needed, cudaSuccess;
  if (bytes < needed) return cudaErrorInvalidValue;
  Gpu on{stream};
  char *temp_storage = (char *)storage;
  parallel::each(on, 1, __WS_LAMBDA(int) { temp_storage[0] = temp_storage[needed - 1] = (char)(size_t)stream; });
  work(on);
  return cudaPeekAtLastError();
}

template <class Out, class Otherwise>
using WrittenBy = std::conditional_t<std::is_void_v<ValueOf<Out>> || __is_same(ValueOf<Out>, Discarded), Otherwise, ValueOf<Out>>;

template <class Out> void write_count(Gpu on, const int *count, Out out) {
  parallel::each(on, 1, __WS_LAMBDA(int) { parallel::element(out, 0) = *count; });
}
}

// `__WS_CALL(Name, parameters) { __WS_QUEUE(statements); }`, where the statements run with the place `on`.
#define __WS_CALL(name, ...) static cudaError_t name(void *storage, size_t &bytes, __VA_ARGS__, cudaStream_t stream = 0)
#define __WS_QUEUE_WITH(needed, ...) \
  using namespace __ws::parallel; \
  return __ws::parallel::with_storage(storage, bytes, needed, stream, [&](Gpu on) { __VA_ARGS__; })
#define __WS_QUEUE(...) __WS_QUEUE_WITH(1, __VA_ARGS__)
