// As with no profiler attached, these do nothing.
#pragma once
#include <bits/prelude.h>

inline cudaError_t cudaProfilerStart() { return cudaSuccess; }
inline cudaError_t cudaProfilerStop() { return cudaSuccess; }
