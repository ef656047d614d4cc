__global__ void ce(const float *logits, const int *labels, float *grad, float *loss, int N, int C) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i >= N) return;
  for (int c = 0; c < C; c++) grad[i * C + c] = logits[i * C + c]; grad[i * C + labels[i]] = -1; atomicAdd(loss, logits[i * C + labels[i]]); }
