__global__ void step(float *v, int j, int k) { unsigned i = threadIdx.x + blockDim.x * blockIdx.x, x = i ^ j;
  if (x > i && ((i & k) == 0) == (v[i] > v[x])) { float t = v[i]; v[i] = v[x]; v[x] = t; } }
void sort(float *values, int n) { float *d; cudaMalloc(&d, n * 4); cudaMemcpy(d, values, n * 4, cudaMemcpyHostToDevice);
  for (int k = 2; k <= n; k <<= 1) for (int j = k >> 1; j > 0; j >>= 1) step<<<n / 256, 256>>>(d, j, k);
  cudaMemcpy(values, d, n * 4, cudaMemcpyDeviceToHost); cudaFree(d); }
