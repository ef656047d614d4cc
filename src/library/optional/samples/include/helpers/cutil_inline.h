// A stand-in for the utility header of the samples up to CUDA 4, which older courses still use.
#pragma once
#include <helpers/cutil.h>

#define cutilSafeCall(call) checkCudaErrors(call)
#define cutilSafeCallNoSync(call) checkCudaErrors(call)
#define cutilSafeThreadSync() checkCudaErrors(cudaDeviceSynchronize())
#define cutilCheckError(call) CUT_SAFE_CALL(call)
#define cutilCheckMsg(message) getLastCudaError(message)
#define cutilDeviceInit(...) cudaSetDevice(0)
#define cutilExit(...) exit(EXIT_SUCCESS)

inline cudaError_t cutilDeviceSynchronize() { return cudaDeviceSynchronize(); }
inline cudaError_t cutilDeviceReset() { return cudaDeviceReset(); }
inline int cutGetMaxGflopsDeviceId() { return 0; }
