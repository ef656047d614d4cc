struct Shape {
  __host__ __device__ virtual float area() const { return 1; }
};

__global__ void measure(const Shape *shape) { shape->area(); } //! invalid-read

int main() {
  Shape shape, *onDevice;
  cudaMalloc(&onDevice, sizeof shape);
  cudaMemcpy(onDevice, &shape, sizeof shape, cudaMemcpyHostToDevice);
  measure<<<1, 1>>>(onDevice);
  cudaFree(onDevice);
}
//! says table of virtual functions
