template <typename T>
__global__ void scale(T *a, T factor) { a[threadIdx.x] *= factor; }

int main() {
  float *d = nullptr;
  scale<<<1, 8>>>(d, 2.0);
}
