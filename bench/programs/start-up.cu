// A small program with the usual C++ headers: its time is nearly all start-up.
#include <iostream>
#include <vector>
__global__ void twice(int *v, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) v[i] *= 2; }
int main() {
    std::vector<int> v(64);
    for (int i = 0; i < 64; i++) v[i] = i;
    int *d;
    cudaMalloc(&d, 64 * sizeof(int));
    cudaMemcpy(d, v.data(), 64 * sizeof(int), cudaMemcpyHostToDevice);
    twice<<<2, 32>>>(d, 64);
    cudaMemcpy(v.data(), d, 64 * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d);
    std::cout << "last: " << v.back() << std::endl;
}
