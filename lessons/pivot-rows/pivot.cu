// Divides each row of a matrix by its diagonal entry.
// A thread has one cell. A row whose entry is 0 is left alone.
#include <cmath>
#include <cstdio>

#ifndef ROWS
#define ROWS 4
#endif
#ifndef ZERO_ROW  // the row with 0 on the diagonal, if any
#define ZERO_ROW -1
#endif

__global__ void scaleRows(float *cells, int rows, bool *allScaled) {
    extern __shared__ float m[];
    __shared__ bool ok;
    __shared__ float pivot;
    int r = threadIdx.y, c = threadIdx.x, at = r * (rows + 1) + c;
    m[at] = cells[at];
    if (at == 0) ok = true;
    __syncthreads();
    for (int turn = 0; turn < rows; turn++) {
        if (r == turn) {
            if (c == turn) {
                bool zero = fabsf(m[at]) < 1e-9f;
                pivot = zero ? 1.0f : m[at];
                if (zero) ok = false;
            }
            __syncthreads();
            m[at] /= pivot;
            __syncthreads();
        } else {
            __syncthreads();
            __syncthreads();
        }
    }
    if (at == 0) *allScaled = ok;
    cells[at] = m[at];
}

int main() {
    float a[ROWS][ROWS + 1], *cells;
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c <= ROWS; c++) a[r][c] = 1 + (3 * r + 5 * c) % 11;
        a[r][r] = r == ZERO_ROW ? 0 : 2 + 2 * (r % 2);
    }
    bool ok = false, *allScaled;
    cudaMalloc(&cells, sizeof a);
    cudaMalloc(&allScaled, sizeof ok);
    cudaMemcpy(cells, a, sizeof a, cudaMemcpyHostToDevice);

    dim3 block(ROWS + 1, ROWS);
    scaleRows<<<1, block, sizeof a>>>(cells, ROWS, allScaled);

    cudaMemcpy(a, cells, sizeof a, cudaMemcpyDeviceToHost);
    cudaMemcpy(&ok, allScaled, sizeof ok, cudaMemcpyDeviceToHost);
    printf("all rows scaled: %s\n", ok ? "yes" : "no");
    for (auto &row : a) {
        for (int c = 0; c < ROWS; c++) printf("%5.2f ", row[c]);
        printf("| %5.2f\n", row[ROWS]);
    }
    cudaFree(cells);
    cudaFree(allScaled);
}
