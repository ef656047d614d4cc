// Only the first half is pinned, so a copy to the second is done when it returns, and one from it is staged at once.
int main() {
    static int buffer[2048];
    int *data;
    cudaMalloc(&data, sizeof(int));
    cudaHostRegister(buffer, sizeof buffer / 2, 0);
    buffer[1024] = 5;
    cudaMemcpyAsync(data, buffer + 1024, sizeof(int), cudaMemcpyHostToDevice);
    buffer[1024] = 6;
    cudaMemcpyAsync(buffer + 1025, data, sizeof(int), cudaMemcpyDeviceToHost);
    int result = buffer[1025];
    cudaHostUnregister(buffer);
    cudaFree(data);
    return result != 5;
}
