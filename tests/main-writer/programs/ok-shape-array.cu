__global__ void sum(const float *in, float *out, int outer, int mid, int inner) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i >= outer * inner) return; float s = 0; for (int m = 0; m < mid; m++) s += in[(i / inner * mid + m) * inner + i % inner]; out[i] = s; }
extern "C" void solution(const float *input, int dim, float *output, const size_t *shape, size_t ndim) {
  size_t h[8]; cudaMemcpy(h, shape, ndim * sizeof(size_t), cudaMemcpyDeviceToHost); int outer = 1, inner = 1;
  for (int d = 0; d < dim; d++) outer *= h[d]; for (int d = dim + 1; d < ndim; d++) inner *= h[d];
  sum<<<(outer * inner + 255) / 256, 256>>>(input, output, outer, h[dim], inner); }
