__global__ void answer(int &count) { count = 42; } //! invalid-write

int main() {
  int count = 0;
  answer<<<1, 1>>>(count);
  cudaDeviceSynchronize();
}
//! says `count` is reached through a reference
