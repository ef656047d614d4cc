// The gap shows in the next kernel, and in managed memory on the host.
#include <cstdio>
__global__ void squares(int *x) { x[blockIdx.x * blockDim.x + threadIdx.x] = threadIdx.x * threadIdx.x; }
__global__ void evens(int *x) { if (threadIdx.x % 2 == 0) x[threadIdx.x] = 1; }
__global__ void last(const int *x) { printf("%d\n", x[499]); } //! uninit-global
int main() {
  int *x, *marks;
  cudaMalloc(&x, 500 * sizeof(int)), cudaMallocManaged(&marks, 8 * sizeof(int));
  squares<<<1, 128>>>(x);
  evens<<<1, 8>>>(marks);
  last<<<1, 1>>>(x);
  cudaDeviceSynchronize();
  printf("%d\n", marks[3]); //! uninit-global
  cudaFree(x), cudaFree(marks);
}
//! says The launch of `squares` on line 9 has only 128 threads
//! says never covered elements 128-499 of the 500
//! says The launch of `evens` on line 10 was the last to fill a part of `marks`
//! says `evens` has enough threads
