
// OpenMP's loops, clauses and locks, with a kernel for each thread of a team.
#include <omp.h>
#include <cstdio>
#include <vector>
#define TEAM 3

__global__ void add(int* data, int amount) { data[threadIdx.x] += amount; }

struct Grid {
    int cells[6][5];
    void fill() {
        int r, c;
#pragma omp parallel for collapse(2)
        for (r = 0; r < 6; r++) {
            for (c = 0; c < 5; c++) cells[r][c] = r * c;
        }
    }
};

template <class T> T largest(const std::vector<T>& values) {
    T best = values[0];
#pragma omp parallel for reduction(max : best) schedule(dynamic, 2)
    for (size_t i = 0; i < values.size(); ++i)
        if (values[i] > best) best = values[i];
        else continue;
    return best;
}

int main() {
    omp_set_num_threads(TEAM);
    int owner[10], dealt[10], i, last = -1, offset = 5, scratch, bins[3] = {1, 1, 1}, least = 99, steps[2] = {2, 3};
#pragma omp parallel for private(scratch) firstprivate(offset, steps) lastprivate(last) reduction(+ : bins) reduction(min : least)
    for (i = 0; i < 10; i++) {
        scratch = i + offset + steps[1];
        owner[i] = omp_get_thread_num();
        last = scratch;
        bins[i % 3]++;
        least = scratch < least ? scratch : least;
    }
#pragma omp parallel for schedule(static, 2) num_threads(TEAM + 1)
    for (int k = 9; k >= 0; k -= 1) dealt[k] = omp_get_thread_num();
    for (int k = 0; k < 10; k++) printf("%d%d ", owner[k], dealt[k]);
    printf("last %d bins %d %d %d least %d\n", last, bins[0], bins[1], bins[2], least);

    Grid grid;
    grid.fill();
    printf("%d %g %d\n", grid.cells[5][4], largest<double>({-3, -1.5, -7, -2, -9}), largest<int>({-4, -2, -8}));

    int *device, host[TEAM * 8], hits = 0, entered = 0, locked = 0, size = 0, parts[2];
    long total = 0;
    omp_lock_t lock;
    omp_init_lock(&lock);
    cudaMalloc(&device, sizeof host);
    cudaMemset(device, 0, sizeof host);
#pragma omp parallel default(shared)
    {
        int rank = omp_get_thread_num();
        add<<<1, 8>>>(device + 8 * rank, rank + 1);
#pragma omp barrier
#pragma omp single
        {
            size = omp_get_num_threads();
            cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
        }
#pragma omp for reduction(+ : total)
        for (int k = 0; k < size * 8; k = k + 2) total += host[k];
#pragma omp master
        printf("total %ld\n", total);
#pragma omp atomic
        hits += rank;
#pragma omp critical(counting)
        entered++;
        omp_set_lock(&lock);
        locked++;
        omp_unset_lock(&lock);
#pragma omp sections nowait
        {
#pragma omp section
            parts[0] = 1;
#pragma omp section
            { parts[1] = 2; }
        }
    }
#pragma omp parallel if (hits > 100)
    size += omp_get_num_threads();
    printf("%d %d %d %d %d %d\n", hits, entered, locked, size, parts[0] + parts[1], omp_in_parallel());
    cudaFree(device);
}
