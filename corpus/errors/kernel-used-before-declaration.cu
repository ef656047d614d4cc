int main() {
  scale<<<1, 32>>>(nullptr);
}

__global__ void scale(float *a) {}
