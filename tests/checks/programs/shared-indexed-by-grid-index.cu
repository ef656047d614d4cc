__global__ void stage() {
  __shared__ float tile[64];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[i] = i; //! invalid-write
}

int main() {
  stage<<<2, 64>>>();
  cudaDeviceSynchronize();
}
//! says Each block has its own `tile`
