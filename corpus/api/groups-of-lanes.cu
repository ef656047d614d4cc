// Has each lane record what tiles, coalesced groups and their partitions tell it.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

const int THREADS = 64, ROWS = 64;

struct Sample {
    double weight;
    short label;
};

__device__ int sumThrough(cg::thread_group group, int *scratch, int value)
{
    int rank = group.thread_rank();
    for (int half = group.size() / 2; half > 0; half /= 2) {
        scratch[rank] = value;
        group.sync();
        if (rank < half) value += scratch[rank + half];
        group.sync();
    }
    return value;
}

#define NOTE(...) out[row++ * THREADS + t] = (__VA_ARGS__)
#define PLACE(group) NOTE(group.thread_rank() + 100 * group.size() + 10000 * group.meta_group_rank() + 1000000 * group.meta_group_size())

__global__ void survey(int *out)
{
    __shared__ int scratch[THREADS];
    cg::thread_block block = cg::this_thread_block();
    int t = block.thread_rank(), row = 0, same;
    float share = 1.0f / (t + 3);
    NOTE(block.thread_index().y * 100 + block.group_dim().x + block.num_threads());
    NOTE(sumThrough(block, scratch, t));
    NOTE(sumThrough(cg::tiled_partition(block, 16), scratch + t / 16 * 16, t));

    cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
    auto tile = cg::tiled_partition<8>(warp);
    PLACE(warp); PLACE(tile);
    NOTE(tile.shfl(t, 11)); NOTE(tile.shfl_up(t, 3)); NOTE(tile.shfl_down(t, 3)); NOTE(tile.shfl_xor(t, 5));
    NOTE(tile.shfl_down(Sample{t * 0.5, (short)-t}, 1).label);
    NOTE(tile.ballot(t % 3 == 0)); NOTE(tile.any(t == 9) + 2 * tile.all(t < 12));
    NOTE(tile.match_any(t / 3)); NOTE(tile.match_all(t / 12, same)); NOTE(same);
    NOTE(cg::inclusive_scan(tile, t)); NOTE(cg::exclusive_scan(warp, t, cg::plus<int>()));
    NOTE(cg::inclusive_scan(tile, t * 5 % 11, cg::greater<int>()));
    NOTE(cg::reduce(tile, t, cg::bit_xor<int>()) + cg::reduce(tile, t, cg::bit_and<int>()) + cg::reduce(tile, t, cg::bit_or<int>()));
    NOTE(__float_as_int(cg::reduce(warp, share, cg::plus<float>())));
    NOTE(__float_as_int(cg::inclusive_scan(warp, share)));
    NOTE(cg::reduce(tile, t + 1, [](int a, int b) { return a * b % 101; }));
    NOTE(cg::invoke_one_broadcast(tile, [&] { return t / 8; }));

    cg::coalesced_group thirds = cg::labeled_partition(warp, t % 3);
    PLACE(thirds);
    NOTE(thirds.shfl(t, 2)); NOTE(thirds.shfl_up(t, 1)); NOTE(thirds.shfl_down(t, 2)); NOTE(thirds.ballot(t & 4));
    NOTE(cg::exclusive_scan(thirds, t));
    NOTE(__float_as_int(cg::reduce(thirds, share, cg::plus<float>())));
    cg::coalesced_group fours = cg::tiled_partition(thirds, 4);
    PLACE(fours);
    cg::coalesced_group sides = cg::binary_partition(tile, t % 8 < 3 || t > 55);
    PLACE(sides);

    NOTE(__shfl_sync(~0u, 1LL << t, 35, 8) >> (t / 8 * 8)); NOTE(__shfl_up_sync(~0u, t * 0.5, 2, 16) * 2);
    NOTE(__shfl_xor_sync(~0u, (char)t, 9, 8)); NOTE(__match_all_sync(~0u, (float)(t / 40), &same)); NOTE(same);
    NOTE(__uni_sync(~0u, t < 40));
}

__global__ void rotate(int *ring, int rounds)
{
    cg::grid_group grid = cg::this_grid();
    if (!grid.is_valid()) {
        if (grid.thread_rank() == 0) printf("not cooperative, %llu blocks\n", grid.num_blocks());
        return;
    }
    int rank = grid.thread_rank(), value = rank;
    for (int round = 0; round < rounds; round++) {
        ring[rank] = value;
        grid.sync();
        value += ring[(rank + 50) % grid.size()];
        cg::sync(grid);
    }
    if (rank == 7) printf("after %d rounds %d\n", rounds, value);
}

int main()
{
    static int rows[ROWS][THREADS];
    int *out, rounds = 3;
    cudaMalloc(&out, sizeof(rows));
    cudaMemset(out, 0, sizeof(rows));
    survey<<<1, dim3(16, 4)>>>(out);
    cudaMemcpy(rows, out, sizeof(rows), cudaMemcpyDeviceToHost);
    for (int row = 0; row < 39; row++) {
        printf("%d:", row);
        for (int t = 0; t < THREADS; t += 3) printf(" %d", rows[row][t]);
        printf("\n");
    }

    void *args[] = {&out, &rounds};
    rotate<<<4, 48>>>(out, rounds);
    cudaLaunchCooperativeKernel((void *)rotate, 4, 48, args);
    cudaFree(out);
    return 0;
}
