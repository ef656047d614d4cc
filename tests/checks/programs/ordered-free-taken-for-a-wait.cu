// cudaFreeAsync does not make the host wait for the copy before it.
int main() {
    int *data, *result;
    cudaMallocHost(&result, sizeof(int));
    *result = 0;
    cudaMallocAsync(&data, sizeof(int), 0);
    cudaMemsetAsync(data, 0, sizeof(int), 0);
    cudaMemcpyAsync(result, data, sizeof(int), cudaMemcpyDeviceToHost, 0); //! global-race
    cudaFreeAsync(data, 0);
    int seen = *result; //! global-race
    cudaFreeHost(result);
    return seen;
}
