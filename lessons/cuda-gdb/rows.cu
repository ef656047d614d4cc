// Adds up each row of a table that is stored row after row.
#include <cstdio>

#ifndef WIDTH
#define WIDTH 6
#define HEIGHT 4
#endif

__global__ void sumRows(const int *cells, int *sums,
                        int width, int height) {
    int row = threadIdx.x;
    int sum = 0;
    for (int column = 0; column < width; column++) {
        int at = row * height + column;
        sum += cells[at];
    }
    sums[row] = sum;
}

int main() {
    int table[HEIGHT][WIDTH], result[HEIGHT], *cells, *sums;
    for (int r = 0; r < HEIGHT; r++)
        for (int c = 0; c < WIDTH; c++) table[r][c] = 10 * r + c;
    cudaMalloc(&cells, sizeof table);
    cudaMalloc(&sums, sizeof result);
    cudaMemcpy(cells, table, sizeof table, cudaMemcpyHostToDevice);

    sumRows<<<1, HEIGHT>>>(cells, sums, WIDTH, HEIGHT);

    cudaMemcpy(result, sums, sizeof result, cudaMemcpyDeviceToHost);
    for (int r = 0; r < HEIGHT; r++) printf("row %d: %d\n", r, result[r]);
    cudaFree(cells);
    cudaFree(sums);
}
