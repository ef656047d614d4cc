// `new int[n]` gives no values, and `new int[n]()` does.
__device__ int out;
__global__ void sum() {
  int *cleared = new int[4](), *raw = new int[4];
  out = cleared[2];
  out += raw[2]; //! uninit-global
  delete[] cleared;
  delete[] raw;
}
int main() {
  sum<<<1, 1>>>();
  cudaDeviceSynchronize();
}
