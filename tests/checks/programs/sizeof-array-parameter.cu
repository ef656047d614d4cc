__global__ void increment(int *data) { data[threadIdx.x] += 1; } //! uninit-global

void run(int values[32]) {
  int *onDevice;
  cudaMalloc(&onDevice, 32 * sizeof(int));
  cudaMemcpy(onDevice, values, sizeof(values), cudaMemcpyHostToDevice);
  increment<<<1, 32>>>(onDevice);
  cudaFree(onDevice);
}

int main() {
  int values[32] = {};
  run(values);
}
//! says That is the size of a pointer
