// The callback reads what a copy in another stream delivers.
//! says cudaStreamWaitEvent
#include <cstdio>
__device__ int answer = 42;
void show(void *data) { printf("%d\n", *(int *)data); } //! global-race
int main() {
    int *result;
    cudaStream_t copying, showing;
    cudaStreamCreate(&copying);
    cudaStreamCreate(&showing);
    cudaMallocHost(&result, sizeof(int));
    *result = 0;
    cudaMemcpyFromSymbolAsync(result, answer, sizeof(int), 0, cudaMemcpyDeviceToHost, copying); //! global-race
    cudaLaunchHostFunc(showing, show, result);
    cudaDeviceSynchronize();
    cudaFreeHost(result);
}
