#pragma once

#define cudaOccupancyDefault 0x00
#define cudaOccupancyDisableCachingOverride 0x01

enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8, cudaFuncAttributePreferredSharedMemoryCarveout,
  cudaFuncAttributeNonPortableClusterSizeAllowed = 14
};
enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1, cudaSharedmemCarveoutMaxL1 = 0, cudaSharedmemCarveoutMaxShared = 100
};
struct cudaFuncAttributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes;
  int preferredShmemCarveout, clusterDimMustBeSet, requiredClusterWidth, requiredClusterHeight, requiredClusterDepth;
  int clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed, reserved[16];
};

enum cudaLaunchAttributeID {
  cudaLaunchAttributeIgnore, cudaLaunchAttributeCooperative = 2, cudaLaunchAttributeClusterDimension = 4,
  cudaLaunchAttributePriority = 8
};
union cudaLaunchAttributeValue { char pad[64]; int cooperative; struct { unsigned x, y, z; } clusterDim; int priority; };
struct cudaLaunchAttribute { cudaLaunchAttributeID id; cudaLaunchAttributeValue val; };
struct cudaLaunchConfig_t {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  cudaStream_t stream;
  cudaLaunchAttribute *attrs;
  unsigned numAttrs;
};

// A kernel may be named as it is, or cast to `void *`.
template <class T>
cudaError_t cudaLaunchKernel(T *kernel, const dim3 &grid, const dim3 &block, void **args, size_t sharedBytes = 0,
                             cudaStream_t stream = 0);
template <class T>
cudaError_t cudaLaunchCooperativeKernel(T *kernel, const dim3 &grid, const dim3 &block, void **args,
                                        size_t sharedBytes = 0, cudaStream_t stream = 0);
template <class T> cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, T *kernel);
template <class T> cudaError_t cudaFuncSetAttribute(T *kernel, cudaFuncAttribute attribute, int value);
template <class T> cudaError_t cudaFuncSetCacheConfig(T *kernel, cudaFuncCache config);
template <class T>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T *kernel, int blockSize, size_t sharedBytes);
template <class T>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, T *kernel, int blockSize,
                                                                   size_t sharedBytes, unsigned flags)
    __asm__("cudaOccupancyMaxActiveBlocksPerMultiprocessor");

namespace __ws {
// Without clusters, their size is 0.
cudaError_t launch_in_clusters(const void *kernel, const dim3 &grid, const dim3 &block, void **args, size_t sharedBytes,
                               cudaStream_t stream, const dim3 &cluster) __asm__("cudaLaunchKernel");
cudaError_t cooperate_in_clusters(const void *kernel, const dim3 &grid, const dim3 &block, void **args, size_t sharedBytes,
                                  cudaStream_t stream, const dim3 &cluster) __asm__("cudaLaunchCooperativeKernel");
}

inline cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *kernel, void **args) {
  const cudaLaunchConfig_t &c = *config;
  bool is_cooperative = false;
  dim3 cluster(0, 0, 0);
  for (unsigned i = 0; i < c.numAttrs; i++) {
    const cudaLaunchAttributeValue &value = c.attrs[i].val;
    if (c.attrs[i].id == cudaLaunchAttributeCooperative) is_cooperative = value.cooperative;
    if (c.attrs[i].id == cudaLaunchAttributeClusterDimension)
      cluster = dim3(value.clusterDim.x, value.clusterDim.y, value.clusterDim.z);
  }
  if (is_cooperative) return __ws::cooperate_in_clusters(kernel, c.gridDim, c.blockDim, args, c.dynamicSmemBytes, c.stream, cluster);
  return __ws::launch_in_clusters(kernel, c.gridDim, c.blockDim, args, c.dynamicSmemBytes, c.stream, cluster);
}

namespace __ws {
// What `kernel<<<grid, block, sharedBytes, stream>>>(...)` becomes.
void launch(const void *kernel, void **args, const dim3 &grid, const dim3 &block, size_t sharedBytes = 0,
            cudaStream_t stream = 0) __asm__("cuda.chevrons");

template <class... Parameters>
cudaError_t launch_converted(const cudaLaunchConfig_t *config, const void *kernel, Parameters... values) {
  void *args[] = {(void *)&values..., nullptr};
  return cudaLaunchKernelExC(config, kernel, args);
}

struct FixedSharedBytes {
  size_t bytes;
  size_t operator()(int) const { return bytes; }
};
}

template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, void (*kernel)(Parameters...), Arguments &&...args) {
  return __ws::launch_converted<Parameters...>(config, (const void *)kernel, args...);
}

// The largest block among those that keep the most threads resident.
template <class SharedBytes, class T>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *minGridSize, int *blockSize, T *kernel,
                                                           SharedBytes sharedBytesFor, int blockSizeLimit = 0) {
  cudaFuncAttributes attributes;
  cudaError_t status = cudaFuncGetAttributes(&attributes, kernel);
  if (status != cudaSuccess) return status;
  int largest = attributes.maxThreadsPerBlock, bestSize = 0, bestBlocks = 0, multiprocessors;
  if (blockSizeLimit > 0 && blockSizeLimit < largest) largest = blockSizeLimit;
  for (int size = largest; size > 0; size = (size - 1) / 32 * 32) {
    int blocks;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, size, sharedBytesFor(size));
    if (blocks * size > bestBlocks * bestSize) bestBlocks = blocks, bestSize = size;
  }
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0);
  *minGridSize = bestBlocks * multiprocessors;
  *blockSize = bestSize;
  return cudaSuccess;
}

template <class T>
cudaError_t cudaOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize, T *kernel, size_t sharedBytes = 0,
                                               int blockSizeLimit = 0) {
  __ws::FixedSharedBytes fixed = {sharedBytes};
  return cudaOccupancyMaxPotentialBlockSizeVariableSMem(minGridSize, blockSize, kernel, fixed, blockSizeLimit);
}

template <class T>
cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int *minGridSize, int *blockSize, T *kernel,
                                                        size_t sharedBytes = 0, int blockSizeLimit = 0, unsigned = 0) {
  return cudaOccupancyMaxPotentialBlockSize(minGridSize, blockSize, kernel, sharedBytes, blockSizeLimit);
}
