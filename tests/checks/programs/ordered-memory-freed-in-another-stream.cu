// The copy out is in the second stream, but the free is in the first.
//! says may be freed while it is in use
int main() {
    int *data, *result;
    cudaStream_t first, second;
    cudaStreamCreate(&first);
    cudaStreamCreate(&second);
    cudaMallocHost(&result, 64);
    cudaMalloc(&data, 64);
    cudaMemset(data, 0, 64);
    cudaMemcpyAsync(result, data, 64, cudaMemcpyDeviceToHost, second); //! invalid-read
    cudaFreeAsync(data, first); //! invalid-read
    cudaDeviceSynchronize();
    cudaFreeHost(result);
}
