// The host polls the stream, and only then reads mapped memory.
__global__ void fill(int *x) { x[threadIdx.x] += 1; }
int main() {
  int *host, *device;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaHostAlloc(&host, 32 * sizeof(int), cudaHostAllocMapped);
  cudaHostGetDevicePointer(&device, host, 0);
  memset(host, 0, 32 * sizeof(int));
  fill<<<1, 32, 0, stream>>>(device);
  while (cudaStreamQuery(stream) == cudaErrorNotReady) {}
  int last = host[31];
  cudaFreeHost(host);
  return last != 1;
}
