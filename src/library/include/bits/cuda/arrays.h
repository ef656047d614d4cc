// CUDA arrays, and the formats of their elements.
#pragma once

#define cudaArrayDefault 0x00
#define cudaArrayLayered 0x01
#define cudaArraySurfaceLoadStore 0x02
#define cudaArrayCubemap 0x04
#define cudaArrayTextureGather 0x08

enum cudaChannelFormatKind {
  cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat, cudaChannelFormatKindNone
};
struct cudaChannelFormatDesc { int x, y, z, w; cudaChannelFormatKind f; };
typedef const cudaArray *cudaArray_const_t;

inline cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f) {
  return {x, y, z, w, f};
}

namespace __ws {
// A type that no texture can hold has no channels.
template <class T> struct Texel {
  typedef char Channel;
  static constexpr int channels = 0, kind = cudaChannelFormatKindNone;
};
#define __WS_TEXEL(T, Part, count, Kind) \
  template <> struct Texel<T> { \
    typedef Part Channel; \
    static constexpr int channels = count, kind = cudaChannelFormatKind##Kind; \
  };
#define __WS_TEXELS(V, T, Kind) \
  __WS_TEXEL(T, T, 1, Kind) __WS_TEXEL(V##1, T, 1, Kind) __WS_TEXEL(V##2, T, 2, Kind) __WS_TEXEL(V##4, T, 4, Kind)
__WS_TEXEL(char, char, 1, Signed)
__WS_TEXELS(char, signed char, Signed)
__WS_TEXELS(uchar, unsigned char, Unsigned)
__WS_TEXELS(short, short, Signed)
__WS_TEXELS(ushort, unsigned short, Unsigned)
__WS_TEXELS(int, int, Signed)
__WS_TEXELS(uint, unsigned, Unsigned)
__WS_TEXELS(float, float, Float)

inline cudaChannelFormatDesc channel_format(int channels, int bits, int kind) {
  return {channels > 0 ? bits : 0, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 2 ? bits : 0,
          (cudaChannelFormatKind)kind};
}
}

template <class T> cudaChannelFormatDesc cudaCreateChannelDesc() {
  typedef __ws::Texel<T> Format;
  return __ws::channel_format(Format::channels, 8 * sizeof(typename Format::Channel), Format::kind);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf() { return __ws::channel_format(1, 16, cudaChannelFormatKindFloat); }
inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() { return cudaCreateChannelDescHalf(); }
inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() { return __ws::channel_format(2, 16, cudaChannelFormatKindFloat); }
inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() { return __ws::channel_format(4, 16, cudaChannelFormatKindFloat); }

cudaError_t cudaMallocArray(cudaArray_t *array, const cudaChannelFormatDesc *desc, size_t width, size_t height = 0,
                            unsigned flags = 0);
cudaError_t cudaMalloc3DArray(cudaArray_t *array, const cudaChannelFormatDesc *desc, const cudaExtent &extent,
                              unsigned flags = 0);
cudaError_t cudaFreeArray(cudaArray_t array);
cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc *desc, cudaExtent *extent, unsigned *flags, cudaArray_t array);
cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc *desc, cudaArray_const_t array);

#define __WS_ARRAY_COPY(name, ...) \
  cudaError_t name(__VA_ARGS__, cudaMemcpyKind kind); \
  cudaError_t name##Async(__VA_ARGS__, cudaMemcpyKind kind, cudaStream_t stream = 0);
__WS_ARRAY_COPY(cudaMemcpyToArray, cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count)
__WS_ARRAY_COPY(cudaMemcpyFromArray, void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count)
__WS_ARRAY_COPY(cudaMemcpy2DToArray, cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch,
                size_t width, size_t height)
__WS_ARRAY_COPY(cudaMemcpy2DFromArray, void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset,
                size_t width, size_t height)
cudaError_t cudaMemcpyArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src,
                                   size_t wOffsetSrc, size_t hOffsetSrc, size_t count,
                                   cudaMemcpyKind kind = cudaMemcpyDeviceToDevice);
cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src,
                                     size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height,
                                     cudaMemcpyKind kind = cudaMemcpyDeviceToDevice);
