// Finds the lowest of N prices in one warp. N is at most 32.
#include <climits>
#include <cstdio>

#ifndef N
#define N 5
#endif

__global__ void cheapest(const int *prices, int *out, int n) {
    int lane = threadIdx.x;
    int best = prices[lane];
    for (int offset = 16; offset > 0; offset /= 2) {
        int other = __shfl_down_sync(0xffffffff, best, offset);
        best = min(best, other);
    }
    if (lane == 0) *out = best;
}

int main() {
    int host[N], result, *prices, *out;
    for (int i = 0; i < N; i++) host[i] = 20 + (i * 37 + 60) % 71;
    cudaMalloc(&prices, sizeof host);
    cudaMalloc(&out, sizeof result);
    cudaMemcpy(prices, host, sizeof host, cudaMemcpyHostToDevice);

    cheapest<<<1, N>>>(prices, out, N);

    cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost);
    for (int price : host) printf("%d ", price);
    printf("\ncheapest: %d\n", result);
    cudaFree(prices);
    cudaFree(out);
}
