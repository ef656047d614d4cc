//! says does not wait for this work
__global__ void fill(int *out) { out[threadIdx.x] = 1; } //! invalid-write
int main() {
    int *scratch;
    cudaMallocAsync(&scratch, 32 * sizeof(int), 0);
    fill<<<1, 32>>>(scratch);
    cudaFree(scratch); //! invalid-write
    cudaDeviceSynchronize();
}
