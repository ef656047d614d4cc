__device__ int table[100];
__global__ void t() { table[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
