// The texture unit's addressing and filtering. Its precisions and roundings are fitted to an H200's results.
#pragma once

namespace __ws {
__device__ float widen_half(unsigned short bits) __asm__("convert.f32.f16");

// The bits of a float, or an integer. A negative offset stands for the border.
inline __device__ int read_channel(const Sampler &s, int offset, int channel) {
  if (channel >= s.channels) return 0;
  if (offset < 0) return s.border[channel];
  const char *texel = s.texels + offset;
  int encoding = s.encoding;
  if (encoding == word_channel) return ((const int *)texel)[channel];
  if (encoding <= char_channel) {
    int byte = ((const unsigned char *)texel)[channel];
    return encoding == char_channel ? (signed char)byte : byte;
  }
  int bits = ((const unsigned short *)texel)[channel];
  return encoding == half_channel ? __float_as_int(widen_half(bits)) : encoding == short_channel ? (short)bits : bits;
}

inline __device__ int read_unfiltered(const Sampler &s, int offset, int channel) {
  int bits = read_channel(s, offset, channel), unit = s.unit;
  return unit ? __float_as_int(fmaxf((float)bits / unit, -1)) : bits;
}

// `bitsOf` gives each channel.
template <class T, class Bits> __device__ T make_texel(Bits bitsOf) {
  static_assert(Texel<T>::channels > 0, "a texture gives 1, 2 or 4 channels of char, short, int or float");
  typedef typename Texel<T>::Channel Channel;
  auto at = [&](int channel) {
    if constexpr (Texel<T>::kind == cudaChannelFormatKindFloat) return __int_as_float(bitsOf(channel));
    else return (Channel)bitsOf(channel);
  };
  if constexpr (Texel<T>::channels == 1) return T{at(0)};
  else if constexpr (Texel<T>::channels == 2) return T{at(0), at(1)};
  else return T{at(0), at(1), at(2), at(3)};
}

template <class T> __device__ const Sampler &texture_for(cudaTextureObject_t texture, int use) {
  return sampler_for(texture, use | (Texel<T>::kind == cudaChannelFormatKindFloat ? float_use : integer_use));
}

// In texels, and never far outside the texture. A normalized coordinate keeps 21 bits after the point.
inline __device__ double in_texels(const Sampler &s, int axis, float coordinate) {
  int size = s.size[axis], mode = s.addressMode[axis];
  float x = coordinate == coordinate ? fminf(fmaxf(coordinate, -0x1p24f), 0x1p24f) : 0;
  if (!s.isNormalized) return fminf(fmaxf(x, -2), size + 2);
  double part = floor(x * 0x1p21) * 0x1p-21;
  if (mode == cudaAddressModeWrap) part -= floor(part);
  if (mode == cudaAddressModeMirror) part -= 2 * floor(part / 2);
  return fmin(fmax(part, -1.0), 2.0) * size;
}

// The index that the address mode makes of one, or -1 for the border.
inline __device__ int addressed(const Sampler &s, int axis, int index) {
  int size = s.size[axis], mode = s.addressMode[axis];
  if (mode == cudaAddressModeBorder) return (unsigned)index < size ? index : -1;
  if (mode == cudaAddressModeWrap) return index < 0 ? size - 1 : index < size ? index : 0;
  if (mode == cudaAddressModeMirror) index = min(index, 2 * size - 1 - index);
  return min(max(index, 0), size - 1);
}

inline __device__ int nearest(const Sampler &s, int axis, float x) {
  return addressed(s, axis, (int)floor(in_texels(s, axis, x)));
}

inline __device__ int offset_of(const Sampler &s, int x, int y, int z) {
  return (x | y | z) < 0 ? -1 : x * s.texelSize + y * s.rowPitch + z * s.slicePitch;
}

// The two texels along an axis that a coordinate lies between, and the share of the higher one, in 256ths.
struct Between { int low, high, share; };

inline __device__ Between between(const Sampler &s, int axis, float x) {
  int fixed = (int)floor(in_texels(s, axis, x) * 256 + 0.5) - 128;
  bool isClamped = s.addressMode[axis] == cudaAddressModeClamp && (fixed < 0 || fixed >= (s.size[axis] - 1) * 256);
  return {addressed(s, axis, fixed >> 8), addressed(s, axis, (fixed >> 8) + 1), isClamped ? 0 : fixed & 255};
}

// The weighted sum of four texels of a slice, whose weights are whole numbers that add up to `total`.
inline __device__ double blend_slice(const Sampler &s, int channel, Between x, Between y, int z, int total) {
  int right = (x.share * total + 128) >> 8, left = total - right;
  int w3 = (right * y.share + 128) >> 8, w2 = (left * y.share + 127) >> 8, w1 = right - w3, w0 = left - w2;
  // A texel of no weight is not read, so that the checks see only those that count.
  int t0 = w0 ? read_channel(s, offset_of(s, x.low, y.low, z), channel) : 0;
  int t1 = w1 ? read_channel(s, offset_of(s, x.high, y.low, z), channel) : 0;
  int t2 = w2 ? read_channel(s, offset_of(s, x.low, y.high, z), channel) : 0;
  int t3 = w3 ? read_channel(s, offset_of(s, x.high, y.high, z), channel) : 0;
  if (s.unit) return w0 * t0 + w1 * t1 + w2 * t2 + w3 * t3;
  // Floats are cut to a multiple of one step, which is a sixteenth of the last place of the largest.
  const int bits = 0x7f800000;
  int exponent = min(max(max(max(t0 & bits, t1 & bits), max(t2 & bits, t3 & bits)), 0x00800000), 0x7f000000);
  double step = __int_as_float(exponent) * (s.encoding == half_channel ? 0x1p-14 : 0x1p-27), steps = 1 / step;
  return step * (w0 * trunc(__int_as_float(t0) * steps) + w1 * trunc(__int_as_float(t1) * steps) +
                 w2 * trunc(__int_as_float(t2) * steps) + w3 * trunc(__int_as_float(t3) * steps));
}

// The result has the precision of the texels, or 16 bits for integers. Ties go away from zero.
inline __device__ int round_blend(const Sampler &s, double sum) {
  if (int unit = s.unit) {
    int levels = s.encoding == uchar_channel || s.encoding == ushort_channel ? 65535 : 32767;
    return __float_as_int(fmaxf((float)floor(sum * levels / (256 * unit) + 0.5) / levels, -1));
  }
  int bits = __float_as_int((float)(sum * (0x1p-8 + 0x1p-54)));
  return s.encoding == half_channel && sum == sum ? (bits + 0x1000) & ~0x1fff : bits;
}

template <class T> __device__ T sample_slice(cudaTextureObject_t texture, float x, float y, int layer) {
  const Sampler &s = texture_for<T>(texture, coordinate_use);
  if (!(s.uses & coordinate_use)) return T{};
  int z = min(max(layer, 0), s.size[2] - 1);
  if constexpr (Texel<T>::kind == cudaChannelFormatKindFloat) {
    if (s.isFiltered) {
      Between across = between(s, 0, x), down = between(s, 1, y);
      return make_texel<T>([&](int channel) { return round_blend(s, blend_slice(s, channel, across, down, z, 256)); });
    }
  }
  int offset = offset_of(s, nearest(s, 0, x), nearest(s, 1, y), z);
  return make_texel<T>([&](int channel) { return read_unfiltered(s, offset, channel); });
}

// The longest axis of the direction picks the face.
template <class T> __device__ T sample_cube(cudaTextureObject_t texture, float x, float y, float z, int layer) {
  float ax = fabsf(x), ay = fabsf(y), az = fabsf(z), longest = fmaxf(ax, fmaxf(ay, az));
  int face = az == longest ? 4 + (z < 0) : ay == longest ? 2 + (y < 0) : x < 0;
  float across = face == 0 ? -z : face == 1 ? z : face == 5 ? -x : x, down = face == 2 ? z : face == 3 ? -z : -y;
  return sample_slice<T>(texture, (across / longest + 1) / 2, (down / longest + 1) / 2, 6 * layer + face);
}
}

template <class T> __device__ T tex1Dfetch(cudaTextureObject_t texture, int x) {
  const __ws::Sampler &s = __ws::texture_for<T>(texture, __ws::linear_use);
  int offset = s.uses & __ws::linear_use && (unsigned)x < s.size[0] ? x * s.texelSize : -1;
  return __ws::make_texel<T>([&](int channel) { return offset < 0 ? 0 : __ws::read_unfiltered(s, offset, channel); });
}

template <class T> __device__ T tex3D(cudaTextureObject_t texture, float x, float y, float z) {
  const __ws::Sampler &s = __ws::texture_for<T>(texture, __ws::coordinate_use);
  if (!(s.uses & __ws::coordinate_use)) return T{};
  if constexpr (__ws::Texel<T>::kind == cudaChannelFormatKindFloat) {
    if (s.isFiltered) {
      __ws::Between across = __ws::between(s, 0, x), down = __ws::between(s, 1, y), deep = __ws::between(s, 2, z);
      return __ws::make_texel<T>([&](int channel) {
        double sum = 0;
        for (int far = 0; far < 2; far++)
          sum += __ws::blend_slice(s, channel, across, down, far ? deep.high : deep.low, far ? deep.share : 256 - deep.share);
        return __ws::round_blend(s, sum);
      });
    }
  }
  int offset = __ws::offset_of(s, __ws::nearest(s, 0, x), __ws::nearest(s, 1, y), __ws::nearest(s, 2, z));
  return __ws::make_texel<T>([&](int channel) { return __ws::read_unfiltered(s, offset, channel); });
}

// One channel of the four texels that a filter would blend.
template <class T> __device__ T tex2Dgather(cudaTextureObject_t texture, float x, float y, int comp = 0) {
  const __ws::Sampler &s = __ws::texture_for<T>(texture, __ws::coordinate_use);
  __ws::Between across = __ws::between(s, 0, x), down = __ws::between(s, 1, y);
  return __ws::make_texel<T>([&](int corner) {
    int column = corner == 1 || corner == 2 ? across.high : across.low;
    return __ws::read_unfiltered(s, __ws::offset_of(s, column, corner < 2 ? down.high : down.low, 0), comp);
  });
}

// The hardware takes a texture of one dimension for a row of one that has two.
template <class T> __device__ T tex1D(cudaTextureObject_t texture, float x) { return __ws::sample_slice<T>(texture, x, 0, 0); }
template <class T> __device__ T tex2D(cudaTextureObject_t texture, float x, float y) {
  return __ws::sample_slice<T>(texture, x, y, 0);
}
template <class T> __device__ T tex1DLayered(cudaTextureObject_t texture, float x, int layer) {
  return __ws::sample_slice<T>(texture, x, 0, layer);
}
template <class T> __device__ T tex2DLayered(cudaTextureObject_t texture, float x, float y, int layer) {
  return __ws::sample_slice<T>(texture, x, y, layer);
}
template <class T> __device__ T texCubemap(cudaTextureObject_t texture, float x, float y, float z) {
  return __ws::sample_cube<T>(texture, x, y, z, 0);
}
template <class T> __device__ T texCubemapLayered(cudaTextureObject_t texture, float x, float y, float z, int layer) {
  return __ws::sample_cube<T>(texture, x, y, z, layer);
}

// Each has a twin that stores its result through a pointer.
#define __WS_STORING(name) \
  template <class T, class... Place> __device__ void name(T *result, cudaTextureObject_t texture, Place... place) { \
    *result = name<T>(texture, place...); \
  }
__WS_STORING(tex1Dfetch) __WS_STORING(tex1D) __WS_STORING(tex2D) __WS_STORING(tex3D) __WS_STORING(tex2Dgather)
__WS_STORING(tex1DLayered) __WS_STORING(tex2DLayered) __WS_STORING(texCubemap) __WS_STORING(texCubemapLayered)
