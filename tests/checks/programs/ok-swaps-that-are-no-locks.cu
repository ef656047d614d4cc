__device__ int keys[256], values[256], total, turn, question, answer;
__device__ unsigned tickets;

// A slot is claimed for good, and the last thread to take a ticket reads them all.
__global__ void insert() {
  int key = 1 + blockIdx.x * blockDim.x + threadIdx.x, slot = key * 7 % 64;
  while (atomicCAS(&keys[slot], 0, key) != 0) slot++;
  values[slot] = key;
  __threadfence();
  if (atomicAdd(&tickets, 1) != gridDim.x * blockDim.x - 1) return;
  for (int i = 0; i < 256; i++) total += values[i];
}

// Two blocks pass a flag back and forth with exchanges.
__global__ void converse() {
  for (int round = 0; round < 3; round++) {
    if (blockIdx.x == 0) {
      question = answer + 1;
      __threadfence();
      atomicExch(&turn, 1);
      while (atomicCAS(&turn, 3, 0) != 3) {}
    } else {
      while (atomicCAS(&turn, 1, 2) != 1) {}
      answer = 2 * question;
      __threadfence();
      atomicExch(&turn, 3);
    }
  }
}

int main() {
  insert<<<4, 32>>>();
  converse<<<2, 1>>>();
  return cudaDeviceSynchronize();
}
