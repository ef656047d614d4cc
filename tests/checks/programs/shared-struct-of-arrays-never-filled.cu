struct Vector {
  float at[3];
};
__device__ float out[8];

__global__ void mirror(int n) {
  __shared__ Vector vectors[8];
  if (threadIdx.x < n) vectors[threadIdx.x] = {{1, 2, 3}};
  __syncthreads();
  Vector other = vectors[7 - threadIdx.x]; //! uninit-shared
  out[threadIdx.x] = other.at[0] + 1;
}

int main() {
  mirror<<<1, 8>>>(6);
  cudaDeviceSynchronize();
}
