// The host's name for a device array is only a stand-in.
__device__ int table[32];
__global__ void fill(int *x) { x[threadIdx.x] = 1; } //! invalid-write
int main() {
  fill<<<1, 32>>>(table);
  cudaDeviceSynchronize();
}
//! says cudaGetSymbolAddress
