//! says may be used before it is allocated
__global__ void fill(int *out) { out[threadIdx.x] = 1; } //! invalid-write
int main() {
    int *scratch;
    cudaStream_t allocating, working;
    cudaStreamCreate(&allocating);
    cudaStreamCreate(&working);
    cudaMallocAsync(&scratch, 32 * sizeof(int), allocating); //! invalid-write
    fill<<<1, 32, 0, working>>>(scratch);
    cudaDeviceSynchronize();
    cudaFree(scratch);
}
