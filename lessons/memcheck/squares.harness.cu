#include <cstdio>

int main() {
    int host[37], *out;
    cudaMalloc(&out, sizeof host);
    squares<<<3, 32>>>(out, 37);
    cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
    for (int square : host) printf("%d\n", square);
    cudaFree(out);
}
