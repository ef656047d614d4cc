// The matrix has 24 rows, so the second tile of 16 runs past its end.
#include <mma.h>
using namespace nvcuda;

__global__ void clear(float *c) {
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> zero;
    wmma::fill_fragment(zero, 0.0f);
    wmma::store_matrix_sync(c + blockIdx.x * 256, zero, 16, wmma::mem_row_major);
}

int main() {
    float *c;
    cudaMalloc(&c, 24 * 16 * sizeof(float));
    clear<<<2, 32>>>(c);
    cudaFree(c);
}
