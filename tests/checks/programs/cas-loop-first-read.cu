// The usual compare-and-swap loop starts from a plain read.
__device__ unsigned long long total;
__device__ void add(unsigned long long *address, double value) {
  unsigned long long seen = *address, assumed; //! global-race warning
  do {
    assumed = seen;
    seen = atomicCAS(address, assumed, __double_as_longlong(value + __longlong_as_double(assumed))); //! global-race warning
  } while (seen != assumed);
}
__global__ void sum() { add(&total, 0.5); }
int main() {
  sum<<<3, 40>>>();
  cudaDeviceSynchronize();
}
//! says A stale value only costs the loop another try.
