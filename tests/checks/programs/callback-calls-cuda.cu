//! says cudaErrorNotPermitted
//! says must not use CUDA
void release(void *data) { cudaFree(data); } //! api-error
int main() {
    int *data;
    cudaMalloc(&data, 64);
    cudaLaunchHostFunc(0, release, data);
    cudaDeviceSynchronize();
    cudaFree(data);
}
