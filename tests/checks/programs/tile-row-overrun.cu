// A block is taller than its tile.
__global__ void load() {
  __shared__ float tile[8][16];
  tile[threadIdx.y][threadIdx.x] = 0; //! invalid-write
}
int main() {
  load<<<1, dim3(16, 9)>>>();
  cudaDeviceSynchronize();
}
//! says thread (0, 8) of block 0 wrote `tile[threadIdx.y][threadIdx.x]`, which is `tile[8][0]`
