#pragma once
#include <bits/prelude.h>
#include <nvtx3/nvToolsExt.h>

inline void nvtxNameCudaDeviceA(int, const char *) {}
inline void nvtxNameCudaStreamA(cudaStream_t, const char *) {}
inline void nvtxNameCudaEventA(cudaEvent_t, const char *) {}
inline void nvtxNameCuStreamA(cudaStream_t, const char *) {}
inline void nvtxNameCuEventA(cudaEvent_t, const char *) {}

#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#define nvtxNameCudaStream nvtxNameCudaStreamA
#define nvtxNameCudaEvent nvtxNameCudaEventA
