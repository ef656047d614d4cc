__global__ void step(float *v, int j, int k) { unsigned i = threadIdx.x + blockDim.x * blockIdx.x, ixj = i ^ j;
  if (ixj > i && ((i & k) == 0) == (v[i] > v[ixj])) { float t = v[i]; v[i] = v[ixj]; v[ixj] = t; } }
