__global__ void st(float *in, float *out, unsigned N) { unsigned i = blockIdx.z * blockDim.z + threadIdx.z, j = blockIdx.y * blockDim.y + threadIdx.y, k = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= 1 && i < N - 1 && j >= 1 && j < N - 1 && k >= 1 && k < N - 1) out[i * N * N + j * N + k] = in[(i - 1) * N * N + j * N + k] + in[(i + 1) * N * N + j * N + k + 1]; }
