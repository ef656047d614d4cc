// The address goes through a constructor and a copy of the whole struct.
struct View {
  float *data;
  int length;
  View() = default;
  __device__ View(float *data, int length) : data(data), length(length) {}
};
__device__ float out[8];
__global__ void neighbours() {
  __shared__ View views[8];
  float row[2] = {1.0f * threadIdx.x, 2};
  views[threadIdx.x] = View(row, 2);
  __syncthreads();
  out[threadIdx.x] = views[(threadIdx.x + 1) % 8].data[0]; //! invalid-read
  __syncthreads();
}
int main() {
  neighbours<<<1, 8>>>();
  return cudaDeviceSynchronize();
}
