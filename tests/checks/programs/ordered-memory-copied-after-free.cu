//! says already freed on line 7
int main() {
    int *data, result;
    cudaMallocAsync(&data, sizeof(int), 0);
    cudaMemsetAsync(data, 0, sizeof(int), 0);

    cudaFreeAsync(data, 0);
    cudaMemcpy(&result, data, sizeof(int), cudaMemcpyDeviceToHost); //! api-error
}
