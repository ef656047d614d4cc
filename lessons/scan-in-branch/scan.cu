// Numbers the selected cells of each block, with a prefix sum.
#include <cstdio>

#ifndef SIDE  // a power of two
#define SIDE 16
#endif
constexpr int CELLS = SIDE * SIDE;

// ranks[i] becomes the number of flags that are set before i.
// It takes one thread for every two cells.
__device__ void numberSelected(const bool *flags, int *ranks, int n) {
    __shared__ int tree[CELLS];
    int t = threadIdx.y * blockDim.x + threadIdx.x;
    if (t < n / 2) {
        tree[2 * t] = flags[2 * t];
        tree[2 * t + 1] = flags[2 * t + 1];
        for (int span = 1; span < n; span *= 2) {
            __syncthreads();
            int right = (t + 1) * 2 * span - 1;
            if (right < n) tree[right] += tree[right - span];
        }
        if (t == 0) tree[n - 1] = 0;
        for (int span = n / 2; span > 0; span /= 2) {
            __syncthreads();
            int right = (t + 1) * 2 * span - 1;
            if (right < n) {
                int left = tree[right - span];
                tree[right - span] = tree[right];
                tree[right] += left;
            }
        }
        __syncthreads();
        ranks[2 * t] = tree[2 * t];
        ranks[2 * t + 1] = tree[2 * t + 1];
    }
}

__global__ void selectCells(int *out) {
    __shared__ bool selected[CELLS];
    __shared__ int rank[CELLS];
    int t = threadIdx.y * blockDim.x + threadIdx.x;
    selected[t] = (t + blockIdx.x) % 3 == 0;
    rank[t] = 0;
    __syncthreads();
    numberSelected(selected, rank, CELLS);
    __syncthreads();
    out[blockIdx.x * CELLS + t] = selected[t] ? rank[t] : -1;
}

int main() {
    int ranks[2][CELLS], *out;
    cudaMalloc(&out, sizeof ranks);

    selectCells<<<2, dim3(SIDE, SIDE)>>>(out);

    cudaMemcpy(ranks, out, sizeof ranks, cudaMemcpyDeviceToHost);
    for (auto &block : ranks) {
        int last = -1, sum = 0;
        for (int rank : block)
            if (rank >= 0) last = rank, sum += rank;
        printf("last number %d, sum %d\n", last, sum);
    }
    cudaFree(out);
}
