
// Kernels in two streams pass values back and forth through flags. Each is run once first, so that it is loaded.
#include <cstdio>

__global__ void player(int* turn, int* ball, int side, int rounds) {
    for (int round = 0; round < rounds; round++) {
        if (threadIdx.x == 0) {
            int polls = 0;
            if (side == 0) while (atomicAdd(turn, 0) != 2 * round) {}
            else while (atomicAdd(turn, 0) != 2 * round + 1) polls++;
            if (polls >= 0) __threadfence();
        }
        __syncthreads();
        ball[threadIdx.x] = side ? ball[threadIdx.x] * 2 : ball[threadIdx.x] + threadIdx.x;
        __threadfence();
        __syncthreads();
        if (threadIdx.x == 0) atomicAdd(turn, 1);
    }
}

int main() {
    int *turn, *ball, host[64];
    cudaStream_t streams[2];
    cudaMalloc(&turn, sizeof(int));
    cudaMalloc(&ball, sizeof host);
    cudaMemset(turn, 0, sizeof(int));
    cudaMemset(ball, 0, sizeof host);
    for (auto& stream : streams) cudaStreamCreate(&stream);
    player<<<1, 64>>>(turn, ball, 0, 0);
    for (int side = 1; side >= 0; side--) player<<<1, 64, 0, streams[side]>>>(turn, ball, side, 3);
    cudaMemcpy(host, ball, sizeof host, cudaMemcpyDeviceToHost);
    printf("%d %d\n", host[1], host[63]);
    for (auto& stream : streams) cudaStreamDestroy(stream);
    cudaFree(turn);
    cudaFree(ball);
}
