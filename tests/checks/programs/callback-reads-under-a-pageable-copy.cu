// The copy to pageable memory is done when it returns, but the callback of another stream may be reading the buffer then.
#include <cstdio>
int latest;
void show(void *) { printf("%d\n", latest); } //! global-race
int main() {
    int *data;
    cudaStream_t showing, copying;
    cudaStreamCreate(&showing);
    cudaStreamCreate(&copying);
    cudaMalloc(&data, sizeof(int));
    cudaMemsetAsync(data, 0, sizeof(int), copying);
    cudaLaunchHostFunc(showing, show, nullptr);
    cudaMemcpyAsync(&latest, data, sizeof(int), cudaMemcpyDeviceToHost, copying); //! global-race
    cudaFree(data);
}
