#define SECTION_SIZE 1024
__global__ void scan(float *X, float *Y, unsigned N) { __shared__ float XY[SECTION_SIZE];
  unsigned i = 2 * blockIdx.x * blockDim.x + threadIdx.x;
  XY[threadIdx.x] = i < N ? X[i] : 0; XY[threadIdx.x + blockDim.x] = i + blockDim.x < N ? X[i + blockDim.x] : 0;
  for (unsigned s = 1; s <= blockDim.x; s *= 2) { __syncthreads(); unsigned k = (threadIdx.x + 1) * 2 * s - 1; if (k < SECTION_SIZE) XY[k] += XY[k - s]; }
  for (int s = SECTION_SIZE / 4; s > 0; s /= 2) { __syncthreads(); unsigned k = (threadIdx.x + 1) * s * 2 - 1; if (k + s < SECTION_SIZE) XY[k + s] += XY[k]; }
  __syncthreads(); if (i < N) Y[i] = XY[threadIdx.x]; if (i + blockDim.x < N) Y[i + blockDim.x] = XY[threadIdx.x + blockDim.x]; }
