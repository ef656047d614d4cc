// Every callback is given the address of the loop's counter, which moves on before they run.
//! says data of its own
#include <cstdio>
void announce(cudaStream_t, cudaError_t, void *data) { printf("chunk %d\n", *(int *)data); } //! global-race
int main() {
    int chunk = 0;
    while (chunk < 3) {
        cudaStreamAddCallback(0, announce, &chunk, 0);
        chunk++; //! global-race
    }
    cudaDeviceSynchronize();
}
