
// The CPU's reference declares its sum outside the parallel loop, so all threads share it.
#include <cstdio>

int main() {
    float matrix[8][8], sums[8], sum;
    for (int i = 0; i < 64; i++) matrix[i / 8][i % 8] = i;
#pragma omp parallel for num_threads(4)
    for (int row = 0; row < 8; row++) {
        sum = 0;
        for (int column = 0; column < 8; column++) sum += matrix[row][column];
        sums[row] = sum;
    }
    printf("%g\n", sums[7]);
}
