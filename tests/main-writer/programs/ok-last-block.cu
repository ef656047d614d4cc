__device__ unsigned done = 0;
__global__ void s(const float *a, volatile float *partial, float *total) { if (threadIdx.x == 0) { partial[blockIdx.x] = a[blockIdx.x]; __threadfence();
  if (atomicInc(&done, gridDim.x) == gridDim.x - 1) { float t = 0; for (int b = 0; b < gridDim.x; b++) t += partial[b]; *total = t; } } }
