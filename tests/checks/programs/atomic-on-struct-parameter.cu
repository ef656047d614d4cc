struct Stats { int highest; float sum; };
__global__ void gather(Stats stats) { atomicMax(&stats.highest, (int)threadIdx.x); } //! invalid-write
int main() {
  gather<<<2, 32>>>(Stats{});
  return cudaDeviceSynchronize();
}
//! says `stats` is a parameter that is passed by value
