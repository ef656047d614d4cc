// Bodies as float4, with hand-written vector operators.
#include <cstdio>
#include <vector>
#include <vector_types.h>
#include <vector_functions.h>

inline __host__ __device__ float3 operator-(float3 a, float3 b) { return make_float3(a.x - b.x, a.y - b.y, a.z - b.z); }
inline __host__ __device__ float3 operator*(const float3 &a, float s) { return {a.x * s, a.y * s, a.z * s}; }
inline __host__ __device__ void operator+=(float3 &a, float3 b) { a.x += b.x; a.y += b.y; a.z += b.z; }
inline __host__ __device__ float dot(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline __host__ __device__ float3 make_float3(float4 a) { return make_float3(a.x, a.y, a.z); }

template <typename T> struct vec4 { typedef float Type; };
template <> struct vec4<float> { typedef float4 Type; };
__constant__ float softening = 0.5f;

template <typename T>
__global__ void accelerate(const typename vec4<T>::Type *__restrict__ bodies, float3 *result, int tiles) {
  extern __shared__ typename vec4<T>::Type tile[];
  const int me = __mul24(blockIdx.x, blockDim.x) + threadIdx.x;
  float3 acc = {0.0f, 0.0f, 0.0f};
  for (int t = 0; t < tiles; t++) {
    tile[threadIdx.x] = bodies[t * blockDim.x + threadIdx.x];
    __syncthreads();
#pragma unroll 8
    for (unsigned j = 0; j < blockDim.x; j++) {
      float3 r = make_float3(tile[j]) - make_float3(bodies[me]);
      float inv = rsqrtf(dot(r, r) + softening);
      acc += r * (tile[j].w * inv * inv * inv);
    }
    __syncthreads();
  }
  result[me] = acc;
}

int main() {
  constexpr int n = 64;
  std::vector<float4> bodies;
  for (int i = 0; i < n; i++) bodies.push_back(make_float4(i % 4, i / 4 % 4, i / 16, 1 + i % 3));
  float4 *d; float3 *r;
  cudaMalloc(&d, n * sizeof *d);
  cudaMalloc(&r, n * sizeof *r);
  cudaMemcpy(d, &bodies[0], n * sizeof *d, cudaMemcpyHostToDevice);
  accelerate<float><<<2, 32, 32 * sizeof(float4)>>>(d, r, 2);
  std::vector<float3> acc(n);
  cudaMemcpy(&acc.front(), r, n * sizeof *r, cudaMemcpyDeviceToHost);
  for (int i : {0, 21, 63}) std::printf("%2d: % .2f % .2f % .2f\n", i, acc[i].x, acc[i].y, acc[i].z);
  cudaFree(d); cudaFree(r);
}
