// In none of these does it help to put a barrier between two lines.
__device__ int out[64];

__global__ void branches() {
  __shared__ int leader;
  if (threadIdx.x == 0) leader = 0;
  __syncthreads();
  if (threadIdx.x == 0)
    leader = 4; //! shared-race
  else
    out[threadIdx.x] = leader; //! shared-race
}

__global__ void scan() {
  __shared__ int sums[64];
  int t = threadIdx.x;
  sums[t] = 1;
  for (int d = 1; d < 64; d *= 2) {
    __syncthreads();
    if (t >= d) sums[t] += sums[t - d]; //! shared-race
  }
}

__global__ void reduce() {
  __shared__ int parts[128];
  int t = threadIdx.x;
  parts[t] = 1;
  __syncthreads();
  for (int d = 64; d > 0; d /= 2)
    if (t < d) parts[t] += parts[t + d]; //! shared-race
  __syncthreads();
}

int main() {
  branches<<<1, 64>>>();
  scan<<<1, 64>>>();
  reduce<<<1, 128>>>();
  cudaDeviceSynchronize();
}
//! says Lines 9 and 11 are in different branches
//! says Line 20 overwrites elements that other threads read on that same line
//! says at the end of the body of the loop on line 29, outside any `if`
