// The input is cleared after waiting for all its readers but one.
__global__ void use(const int *in, int *out) { out[threadIdx.x] = in[0]; } //! global-race
int main() {
  int *in, *out;
  cudaStream_t streams[4];
  cudaMalloc(&in, 4);
  cudaMalloc(&out, 4 * 64 * sizeof(int));
  cudaMemset(in, -1, 4);
  for (int s = 0; s < 4; s++) {
    cudaStreamCreate(&streams[s]);
    use<<<1, 64, 0, streams[s]>>>(in, out + 64 * s);
  }
  cudaStreamSynchronize(streams[2]);
  cudaStreamSynchronize(streams[3]);
  cudaMemsetAsync(in, 0, 4, streams[0]); //! global-race
  cudaDeviceSynchronize();
  cudaFree(in);
  cudaFree(out);
}
