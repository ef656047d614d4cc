import { roundUp } from "../../ir/layout.ts";
/** What an NVIDIA H200 answers under CUDA 13.0. Its place on the PCI bus and its UUID are left as zero. */

const DEVICE_NAME = "NVIDIA H200";

/** The fields of `cudaDeviceProp` that follow `luid`, in the order of the struct. A bigint is a `size_t`. */
export const PROPERTIES = {
  luidDeviceNodeMask: 0,
  totalGlobalMem: 150109880320n,
  sharedMemPerBlock: 49152n,
  regsPerBlock: 65536,
  warpSize: 32,
  memPitch: 2147483647n,
  maxThreadsPerBlock: 1024,
  maxThreadsDim: [1024, 1024, 64],
  maxGridSize: [2147483647, 65535, 65535],
  totalConstMem: 65536n,
  major: 9,
  minor: 0,
  textureAlignment: 512n,
  texturePitchAlignment: 32n,
  multiProcessorCount: 132,
  integrated: 0,
  canMapHostMemory: 1,
  maxTexture1D: 131072,
  maxTexture1DMipmap: 32768,
  maxTexture2D: [131072, 65536],
  maxTexture2DMipmap: [32768, 32768],
  maxTexture2DLinear: [131072, 65000, 2097120],
  maxTexture2DGather: [32768, 32768],
  maxTexture3D: [16384, 16384, 16384],
  maxTexture3DAlt: [8192, 8192, 32768],
  maxTextureCubemap: 32768,
  maxTexture1DLayered: [32768, 2048],
  maxTexture2DLayered: [32768, 32768, 2048],
  maxTextureCubemapLayered: [32768, 2046],
  maxSurface1D: 32768,
  maxSurface2D: [131072, 65536],
  maxSurface3D: [16384, 16384, 16384],
  maxSurface1DLayered: [32768, 2048],
  maxSurface2DLayered: [32768, 32768, 2048],
  maxSurfaceCubemap: 32768,
  maxSurfaceCubemapLayered: [32768, 2046],
  surfaceAlignment: 512n,
  concurrentKernels: 1,
  ECCEnabled: 1,
  pciBusID: 0,
  pciDeviceID: 0,
  pciDomainID: 0,
  tccDriver: 0,
  asyncEngineCount: 3,
  unifiedAddressing: 1,
  memoryBusWidth: 6016,
  l2CacheSize: 62914560,
  persistingL2CacheMaxSize: 39321600,
  maxThreadsPerMultiProcessor: 2048,
  streamPrioritiesSupported: 1,
  globalL1CacheSupported: 1,
  localL1CacheSupported: 1,
  sharedMemPerMultiprocessor: 233472n,
  regsPerMultiprocessor: 65536,
  managedMemory: 1,
  isMultiGpuBoard: 0,
  multiGpuBoardGroupID: 0,
  hostNativeAtomicSupported: 0,
  pageableMemoryAccess: 0,
  concurrentManagedAccess: 1,
  computePreemptionSupported: 1,
  canUseHostPointerForRegisteredMem: 1,
  cooperativeLaunch: 1,
  sharedMemPerBlockOptin: 232448n,
  pageableMemoryAccessUsesHostPageTables: 0,
  directManagedMemAccessFromHost: 0,
  maxBlocksPerMultiProcessor: 32,
  accessPolicyMaxWindowSize: 134217728,
  reservedSharedMemPerBlock: 1024n,
  hostRegisterSupported: 1,
  sparseCudaArraySupported: 1,
  hostRegisterReadOnlySupported: 1,
  timelineSemaphoreInteropSupported: 1,
  memoryPoolsSupported: 1,
  gpuDirectRDMASupported: 1,
  gpuDirectRDMAFlushWritesOptions: 1,
  gpuDirectRDMAWritesOrdering: 100,
  memoryPoolSupportedHandleTypes: 9,
  deferredMappingCudaArraySupported: 1,
  ipcEventSupported: 1,
  clusterLaunch: 1,
  unifiedFunctionPointers: 1,
  deviceNumaConfig: 0,
  deviceNumaId: -1,
  mpsEnabled: 0,
  hostNumaId: 0,
  gpuPciDeviceID: 590680286,
  gpuPciSubsystemID: 415174878,
  hostNumaMultinodeIpcSupported: 0,
  clockRate: 1980000,
  memoryClockRate: 3201000,
  deviceOverlap: 1,
  kernelExecTimeoutEnabled: 0,
  computeMode: 0,
  maxTexture1DLinear: 268435456,
  singleToDoublePrecisionPerfRatio: 2,
  cooperativeMultiDeviceLaunch: 0,
} as const;

const PROPERTIES_BYTES = 1008;
/** Past `name`, `uuid` and `luid`. */
const FIRST_NUMBER_OFFSET = 280;

/** A whole `cudaDeviceProp`. */
export function propertyBytes(): Uint8Array {
  const bytes = new Uint8Array(PROPERTIES_BYTES);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(DEVICE_NAME));
  let offset = FIRST_NUMBER_OFFSET;
  for (const value of Object.values(PROPERTIES).flat()) {
    if (typeof value === "bigint") {
      offset = roundUp(offset, 8);
      view.setBigUint64(offset, value, true);
      offset += 8;
    } else {
      view.setInt32(offset, value, true);
      offset += 4;
    }
  }
  return bytes;
}
