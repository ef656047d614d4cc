__global__ void largest(const float *a, float *best) {
  atomicMax(best, a[threadIdx.x]);
}

int main() {}
