#pragma once

#define cudaHostAllocDefault 0x00
#define cudaHostAllocPortable 0x01
#define cudaHostAllocMapped 0x02
#define cudaHostAllocWriteCombined 0x04
#define cudaHostRegisterDefault 0x00
#define cudaHostRegisterPortable 0x01
#define cudaHostRegisterMapped 0x02
#define cudaHostRegisterIoMemory 0x04
#define cudaHostRegisterReadOnly 0x08
#define cudaMemAttachGlobal 0x01
#define cudaMemAttachHost 0x02
#define cudaMemAttachSingle 0x04

enum cudaMemcpyKind {
  cudaMemcpyHostToHost, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice, cudaMemcpyDefault
};
enum cudaMemoryType { cudaMemoryTypeUnregistered, cudaMemoryTypeHost, cudaMemoryTypeDevice, cudaMemoryTypeManaged };
enum cudaMemoryAdvise {
  cudaMemAdviseSetReadMostly = 1, cudaMemAdviseUnsetReadMostly, cudaMemAdviseSetPreferredLocation,
  cudaMemAdviseUnsetPreferredLocation, cudaMemAdviseSetAccessedBy, cudaMemAdviseUnsetAccessedBy
};
enum cudaMemLocationType {
  cudaMemLocationTypeInvalid, cudaMemLocationTypeNone = 0, cudaMemLocationTypeDevice, cudaMemLocationTypeHost,
  cudaMemLocationTypeHostNuma, cudaMemLocationTypeHostNumaCurrent
};
enum cudaMemPoolAttr {
  cudaMemPoolReuseFollowEventDependencies = 1, cudaMemPoolReuseAllowOpportunistic,
  cudaMemPoolReuseAllowInternalDependencies, cudaMemPoolAttrReleaseThreshold
};

struct cudaArray;
struct CUmemPoolHandle_st;
typedef cudaArray *cudaArray_t;
typedef CUmemPoolHandle_st *cudaMemPool_t;
struct cudaMemLocation { cudaMemLocationType type; int id; };
struct cudaExtent { size_t width, height, depth; };
struct cudaPos { size_t x, y, z; };
struct cudaPitchedPtr { void *ptr; size_t pitch, xsize, ysize; };
struct cudaMemcpy3DParms {
  cudaArray_t srcArray; cudaPos srcPos; cudaPitchedPtr srcPtr;
  cudaArray_t dstArray; cudaPos dstPos; cudaPitchedPtr dstPtr;
  cudaExtent extent; cudaMemcpyKind kind;
};
struct cudaPointerAttributes { cudaMemoryType type; int device; void *devicePointer, *hostPointer; long reserved[8]; };

inline cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) { return {width, height, depth}; }
inline cudaPos make_cudaPos(size_t x, size_t y, size_t z) { return {x, y, z}; }
inline cudaPitchedPtr make_cudaPitchedPtr(void *ptr, size_t pitch, size_t xsize, size_t ysize) {
  return {ptr, pitch, xsize, ysize};
}

// Each of these takes a `void **`, or the address of a pointer of any type.
#define __WS_GIVES_POINTER(name, ...) \
  cudaError_t name(void **pointer, __VA_ARGS__); \
  template <class T> cudaError_t name(T **pointer, __VA_ARGS__);
__host__ __device__ cudaError_t cudaMalloc(void **pointer, size_t size);
template <class T> __host__ __device__ cudaError_t cudaMalloc(T **pointer, size_t size);
__WS_GIVES_POINTER(cudaMallocManaged, size_t size, unsigned flags = cudaMemAttachGlobal)
__WS_GIVES_POINTER(cudaMallocHost, size_t size, unsigned flags = 0)
__WS_GIVES_POINTER(cudaHostAlloc, size_t size, unsigned flags)
__WS_GIVES_POINTER(cudaMallocPitch, size_t *pitch, size_t width, size_t height)
__WS_GIVES_POINTER(cudaMallocAsync, size_t size, cudaStream_t stream)
__WS_GIVES_POINTER(cudaMallocFromPoolAsync, size_t size, cudaMemPool_t pool, cudaStream_t stream)
__WS_GIVES_POINTER(cudaHostGetDevicePointer, void *host, unsigned flags)
cudaError_t cudaMalloc3D(cudaPitchedPtr *pointer, const cudaExtent &extent);
__host__ __device__ cudaError_t cudaFree(void *pointer);
cudaError_t cudaFreeHost(void *pointer);
cudaError_t cudaFreeAsync(void *pointer, cudaStream_t stream);
cudaError_t cudaHostRegister(void *pointer, size_t size, unsigned flags);
cudaError_t cudaHostUnregister(void *pointer);
cudaError_t cudaHostGetFlags(unsigned *flags, void *host);
cudaError_t cudaMemGetInfo(size_t *free, size_t *total);
cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *pointer);

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *pool, int device);
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *pool, int device) __asm__("cudaDeviceGetDefaultMemPool");
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void *value);
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytesToKeep);
cudaError_t cudaMemPrefetchAsync(const void *pointer, size_t count, const cudaMemLocation &location, unsigned flags,
                                 cudaStream_t stream = 0);
cudaError_t cudaMemAdvise(const void *pointer, size_t count, cudaMemoryAdvise advice, const cudaMemLocation &location);
cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *pointer, size_t length = 0,
                                     unsigned flags = cudaMemAttachSingle);

// Each of these has a twin that takes a stream and does not wait.
#define __WS_WITH_ASYNC(prefix, name, ...) \
  prefix cudaError_t name(__VA_ARGS__); \
  prefix cudaError_t name##Async(__VA_ARGS__, cudaStream_t stream = 0);
__WS_WITH_ASYNC(, cudaMemcpy, void *dst, const void *src, size_t count, cudaMemcpyKind kind)
__WS_WITH_ASYNC(, cudaMemcpy2D, void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                cudaMemcpyKind kind)
__WS_WITH_ASYNC(, cudaMemcpy3D, const cudaMemcpy3DParms *parameters)
__WS_WITH_ASYNC(, cudaMemcpyPeer, void *dst, int dstDevice, const void *src, int srcDevice, size_t count)
__WS_WITH_ASYNC(, cudaMemset, void *pointer, int value, size_t count)
__WS_WITH_ASYNC(, cudaMemset2D, void *pointer, size_t pitch, int value, size_t width, size_t height)
__WS_WITH_ASYNC(, cudaMemset3D, const cudaPitchedPtr &pointer, int value, const cudaExtent &extent)
__WS_WITH_ASYNC(, cudaMemcpyToSymbol, const void *symbol, const void *src, size_t count, size_t offset = 0,
                cudaMemcpyKind kind = cudaMemcpyHostToDevice)
__WS_WITH_ASYNC(template <class T>, cudaMemcpyToSymbol, const T &symbol, const void *src, size_t count,
                size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice)
__WS_WITH_ASYNC(, cudaMemcpyFromSymbol, void *dst, const void *symbol, size_t count, size_t offset = 0,
                cudaMemcpyKind kind = cudaMemcpyDeviceToHost)
__WS_WITH_ASYNC(template <class T>, cudaMemcpyFromSymbol, void *dst, const T &symbol, size_t count, size_t offset = 0,
                cudaMemcpyKind kind = cudaMemcpyDeviceToHost)

cudaError_t cudaGetSymbolAddress(void **pointer, const void *symbol);
template <class T> cudaError_t cudaGetSymbolAddress(void **pointer, const T &symbol);
cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol);
template <class T> cudaError_t cudaGetSymbolSize(size_t *size, const T &symbol);
