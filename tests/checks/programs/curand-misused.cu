// An odd count of normal values, a state that was never seeded, and a count in bytes.
#include <cublas_v2.h>
#include <curand_kernel.h>
#include <vector>

__global__ void draw(curandState *states, float *out) {
  out[threadIdx.x] = curand_uniform(&states[threadIdx.x]); //! uninit-global
}

int main() {
  float *values;
  curandState *states;
  cudaMalloc(&values, 7 * sizeof(float));
  cudaMalloc(&states, 7 * sizeof(curandState));
  curandGenerator_t generator;
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
  draw<<<1, 7>>>(states, values);
  cudaDeviceSynchronize();
  curandGenerateNormal(generator, values, 7, 0, 1); //! api-error
  curandGenerateUniform(generator, values, 7 * sizeof(float)); //! invalid-write
  curandDestroyGenerator(generator);
  cudaFree(values), cudaFree(states);
}
//! says their number must be even, and it is 7
//! says `values` on the GPU, as 28 `float` values
