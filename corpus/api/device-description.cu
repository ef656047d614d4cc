// Prints every property and attribute of the device that does not depend on where the card is plugged in.
#include <stdio.h>

template <class T> void show(const char *name, T value) { printf("%s %lld\n", name, (long long)value); }
template <int N> void show(const char *name, int (&values)[N])
{
    for (int value : values) show(name, value);
}

#define P(field) show(#field, prop.field);
#define A(attribute) cudaDeviceGetAttribute(&value, attribute, 0); show(#attribute, value);

int main()
{
    cudaDeviceProp prop;
    int value;
    cudaGetDeviceProperties(&prop, 0);
    printf("%s, %zu bytes of properties\n", prop.name, sizeof(prop));
    P(luidDeviceNodeMask) P(totalGlobalMem) P(sharedMemPerBlock) P(regsPerBlock) P(warpSize) P(memPitch)
    P(maxThreadsPerBlock) P(maxThreadsDim) P(maxGridSize) P(totalConstMem) P(major) P(minor) P(textureAlignment)
    P(texturePitchAlignment) P(multiProcessorCount) P(integrated) P(canMapHostMemory) P(maxTexture1D)
    P(maxTexture1DMipmap) P(maxTexture2D) P(maxTexture2DMipmap) P(maxTexture2DLinear) P(maxTexture2DGather)
    P(maxTexture3D) P(maxTexture3DAlt) P(maxTextureCubemap) P(maxTexture1DLayered) P(maxTexture2DLayered)
    P(maxTextureCubemapLayered) P(maxSurface1D) P(maxSurface2D) P(maxSurface3D) P(maxSurface1DLayered)
    P(maxSurface2DLayered) P(maxSurfaceCubemap) P(maxSurfaceCubemapLayered) P(surfaceAlignment) P(concurrentKernels)
    P(ECCEnabled) P(tccDriver) P(asyncEngineCount) P(unifiedAddressing) P(memoryBusWidth) P(l2CacheSize)
    P(persistingL2CacheMaxSize) P(maxThreadsPerMultiProcessor) P(streamPrioritiesSupported)
    P(globalL1CacheSupported) P(localL1CacheSupported) P(sharedMemPerMultiprocessor) P(regsPerMultiprocessor)
    P(managedMemory) P(isMultiGpuBoard) P(multiGpuBoardGroupID) P(hostNativeAtomicSupported) P(pageableMemoryAccess)
    P(concurrentManagedAccess) P(computePreemptionSupported) P(canUseHostPointerForRegisteredMem)
    P(cooperativeLaunch) P(sharedMemPerBlockOptin) P(pageableMemoryAccessUsesHostPageTables)
    P(directManagedMemAccessFromHost) P(maxBlocksPerMultiProcessor) P(accessPolicyMaxWindowSize)
    P(reservedSharedMemPerBlock) P(hostRegisterSupported) P(sparseCudaArraySupported)
    P(hostRegisterReadOnlySupported) P(timelineSemaphoreInteropSupported) P(memoryPoolsSupported)
    P(gpuDirectRDMASupported) P(gpuDirectRDMAFlushWritesOptions) P(gpuDirectRDMAWritesOrdering)
    P(memoryPoolSupportedHandleTypes) P(deferredMappingCudaArraySupported) P(ipcEventSupported) P(clusterLaunch)
    P(unifiedFunctionPointers) P(mpsEnabled)

    A(cudaDevAttrMaxThreadsPerBlock) A(cudaDevAttrMaxBlockDimX) A(cudaDevAttrMaxBlockDimY)
    A(cudaDevAttrMaxBlockDimZ) A(cudaDevAttrMaxGridDimX) A(cudaDevAttrMaxGridDimY) A(cudaDevAttrMaxGridDimZ)
    A(cudaDevAttrMaxSharedMemoryPerBlock) A(cudaDevAttrTotalConstantMemory) A(cudaDevAttrWarpSize)
    A(cudaDevAttrMaxPitch) A(cudaDevAttrMaxRegistersPerBlock) A(cudaDevAttrClockRate) A(cudaDevAttrTextureAlignment)
    A(cudaDevAttrGpuOverlap) A(cudaDevAttrMultiProcessorCount) A(cudaDevAttrKernelExecTimeout)
    A(cudaDevAttrIntegrated) A(cudaDevAttrCanMapHostMemory) A(cudaDevAttrComputeMode)
    A(cudaDevAttrMaxTexture1DWidth) A(cudaDevAttrMaxTexture2DWidth) A(cudaDevAttrMaxTexture2DHeight)
    A(cudaDevAttrMaxTexture3DWidth) A(cudaDevAttrMaxTexture3DHeight) A(cudaDevAttrMaxTexture3DDepth)
    A(cudaDevAttrMaxTexture2DLayeredWidth) A(cudaDevAttrMaxTexture2DLayeredHeight)
    A(cudaDevAttrMaxTexture2DLayeredLayers) A(cudaDevAttrSurfaceAlignment) A(cudaDevAttrConcurrentKernels)
    A(cudaDevAttrEccEnabled) A(cudaDevAttrTccDriver) A(cudaDevAttrMemoryClockRate)
    A(cudaDevAttrGlobalMemoryBusWidth) A(cudaDevAttrL2CacheSize) A(cudaDevAttrMaxThreadsPerMultiProcessor)
    A(cudaDevAttrAsyncEngineCount) A(cudaDevAttrUnifiedAddressing) A(cudaDevAttrMaxTexture1DLayeredWidth)
    A(cudaDevAttrMaxTexture1DLayeredLayers) A(cudaDevAttrMaxTexture2DGatherWidth)
    A(cudaDevAttrMaxTexture2DGatherHeight) A(cudaDevAttrMaxTexture3DWidthAlt) A(cudaDevAttrMaxTexture3DHeightAlt)
    A(cudaDevAttrMaxTexture3DDepthAlt) A(cudaDevAttrTexturePitchAlignment) A(cudaDevAttrMaxTextureCubemapWidth)
    A(cudaDevAttrMaxTextureCubemapLayeredWidth) A(cudaDevAttrMaxTextureCubemapLayeredLayers)
    A(cudaDevAttrMaxSurface1DWidth) A(cudaDevAttrMaxSurface2DWidth) A(cudaDevAttrMaxSurface2DHeight)
    A(cudaDevAttrMaxSurface3DWidth) A(cudaDevAttrMaxSurface3DHeight) A(cudaDevAttrMaxSurface3DDepth)
    A(cudaDevAttrMaxSurface1DLayeredWidth) A(cudaDevAttrMaxSurface1DLayeredLayers)
    A(cudaDevAttrMaxSurface2DLayeredWidth) A(cudaDevAttrMaxSurface2DLayeredHeight)
    A(cudaDevAttrMaxSurface2DLayeredLayers) A(cudaDevAttrMaxSurfaceCubemapWidth)
    A(cudaDevAttrMaxSurfaceCubemapLayeredWidth) A(cudaDevAttrMaxSurfaceCubemapLayeredLayers)
    A(cudaDevAttrMaxTexture1DLinearWidth) A(cudaDevAttrMaxTexture2DLinearWidth)
    A(cudaDevAttrMaxTexture2DLinearHeight) A(cudaDevAttrMaxTexture2DLinearPitch)
    A(cudaDevAttrMaxTexture2DMipmappedWidth) A(cudaDevAttrMaxTexture2DMipmappedHeight)
    A(cudaDevAttrComputeCapabilityMajor) A(cudaDevAttrComputeCapabilityMinor)
    A(cudaDevAttrMaxTexture1DMipmappedWidth) A(cudaDevAttrStreamPrioritiesSupported)
    A(cudaDevAttrGlobalL1CacheSupported) A(cudaDevAttrLocalL1CacheSupported)
    A(cudaDevAttrMaxSharedMemoryPerMultiprocessor) A(cudaDevAttrMaxRegistersPerMultiprocessor)
    A(cudaDevAttrManagedMemory) A(cudaDevAttrIsMultiGpuBoard) A(cudaDevAttrMultiGpuBoardGroupID)
    A(cudaDevAttrHostNativeAtomicSupported) A(cudaDevAttrSingleToDoublePrecisionPerfRatio)
    A(cudaDevAttrPageableMemoryAccess) A(cudaDevAttrConcurrentManagedAccess)
    A(cudaDevAttrComputePreemptionSupported) A(cudaDevAttrCanUseHostPointerForRegisteredMem)
    A(cudaDevAttrCooperativeLaunch) A(cudaDevAttrMaxSharedMemoryPerBlockOptin) A(cudaDevAttrCanFlushRemoteWrites)
    A(cudaDevAttrHostRegisterSupported) A(cudaDevAttrPageableMemoryAccessUsesHostPageTables)
    A(cudaDevAttrDirectManagedMemAccessFromHost) A(cudaDevAttrMaxBlocksPerMultiprocessor)
    A(cudaDevAttrMaxPersistingL2CacheSize) A(cudaDevAttrMaxAccessPolicyWindowSize)
    A(cudaDevAttrReservedSharedMemoryPerBlock) A(cudaDevAttrSparseCudaArraySupported)
    A(cudaDevAttrHostRegisterReadOnlySupported) A(cudaDevAttrTimelineSemaphoreInteropSupported)
    A(cudaDevAttrMemoryPoolsSupported) A(cudaDevAttrGPUDirectRDMASupported)
    A(cudaDevAttrGPUDirectRDMAFlushWritesOptions) A(cudaDevAttrGPUDirectRDMAWritesOrdering)
    A(cudaDevAttrMemoryPoolSupportedHandleTypes) A(cudaDevAttrClusterLaunch)
    A(cudaDevAttrDeferredMappingCudaArraySupported) A(cudaDevAttrIpcEventSupport) A(cudaDevAttrMemSyncDomainCount)
    A(cudaDevAttrMpsEnabled) A(cudaDevAttrD3D12CigSupported) A(cudaDevAttrVulkanCigSupported)
    A(cudaDevAttrHostMemoryPoolsSupported) A(cudaDevAttrOnlyPartialHostNativeAtomicSupported)

    for (int code = 0; code < 1000; code++) {
        const char *name = cudaGetErrorName((cudaError_t)code);
        if (name[0] == 'c') printf("%d %s: %s\n", code, name, cudaGetErrorString((cudaError_t)code));
    }
    return 0;
}
