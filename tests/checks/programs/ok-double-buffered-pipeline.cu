// Two staging buffers take turns, each guarded by an event.
__global__ void add(const int *chunk, int *sum) { atomicAdd(sum, chunk[threadIdx.x]); }
int main() {
  int *device[2], *staging[2], *sum, got;
  cudaStream_t streams[2];
  cudaEvent_t copied[2];
  cudaMalloc(&sum, sizeof(int));
  cudaMemset(sum, 0, sizeof(int));
  for (int b = 0; b < 2; b++) {
    cudaMalloc(&device[b], 128);
    cudaMallocHost(&staging[b], 128);
    cudaStreamCreate(&streams[b]);
    cudaEventCreate(&copied[b]);
  }
  for (int chunk = 0; chunk < 6; chunk++) {
    int b = chunk % 2;
    cudaEventSynchronize(copied[b]);
    for (int i = 0; i < 32; i++) staging[b][i] = chunk;
    cudaMemcpyAsync(device[b], staging[b], 128, cudaMemcpyHostToDevice, streams[b]);
    cudaEventRecord(copied[b], streams[b]);
    add<<<1, 32, 0, streams[b]>>>(device[b], sum);
  }
  cudaMemcpy(&got, sum, sizeof got, cudaMemcpyDeviceToHost);
  for (int b = 0; b < 2; b++) {
    cudaFree(device[b]);
    cudaFreeHost(staging[b]);
  }
  cudaFree(sum);
  return got != 32 * 15;
}
