__global__ void scan(float *X, float *Y, int N) { __shared__ float XY[256]; int i = blockIdx.x * blockDim.x + threadIdx.x; XY[threadIdx.x] = i < N ? X[i] : 0;
  for (unsigned s = 1; s < blockDim.x; s *= 2) { __syncthreads(); if (threadIdx.x >= s) XY[threadIdx.x] += XY[threadIdx.x - s]; } if (i < N) Y[i] = XY[threadIdx.x]; }
