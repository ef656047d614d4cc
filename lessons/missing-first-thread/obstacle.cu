// Each block searches one camera's frames for an obstacle.
// The first row and column of pixels are dead, and read 0.
#include <cstdio>

constexpr int SIDE = 8, FRAMES = 3, CAMERAS = 2;

#ifndef CAMERA  // where the obstacle is
#define CAMERA 1
#define FRAME 1
#define X 5
#define Y 4
#endif

__global__ void findObstacle(const float *depth, int *seenIn) {
    __shared__ int found;
    int x = threadIdx.x, y = threadIdx.y;
    if (x == 0 && y == 0) found = 0;
    __syncthreads();
    if (x == 0 || y == 0) return;
    for (int f = 0; f < FRAMES; f++) {
        int frame = (blockIdx.x * FRAMES + f) * SIDE * SIDE;
        if (depth[frame + y * SIDE + x] < 0.5f) atomicOr(&found, 1);
        __syncthreads();
        int stop = found;
        __syncthreads();
        if (stop) {
            if (x == 0 && y == 0) seenIn[blockIdx.x] = f;
            break;
        }
    }
}

int main() {
    float map[CAMERAS][FRAMES][SIDE][SIDE];
    for (auto &camera : map)
        for (auto &frame : camera)
            for (int y = 0; y < SIDE; y++)
                for (int x = 0; x < SIDE; x++)
                    frame[y][x] = x == 0 || y == 0 ? 0.0f : 3.0f;
    for (int f = FRAME; f < FRAMES; f++) map[CAMERA][f][Y][X] = 0.25f;

    float *depth;
    int result[CAMERAS] = {-1, -1}, *seenIn;
    cudaMalloc(&depth, sizeof map);
    cudaMalloc(&seenIn, sizeof result);
    cudaMemcpy(depth, map, sizeof map, cudaMemcpyHostToDevice);
    cudaMemcpy(seenIn, result, sizeof result, cudaMemcpyHostToDevice);

    findObstacle<<<CAMERAS, dim3(SIDE, SIDE)>>>(depth, seenIn);

    cudaMemcpy(result, seenIn, sizeof result, cudaMemcpyDeviceToHost);
    for (int c = 0; c < CAMERAS; c++) {
        if (result[c] < 0) printf("camera %d: all clear\n", c);
        else printf("camera %d: obstacle in frame %d\n", c, result[c]);
    }
    cudaFree(depth);
    cudaFree(seenIn);
}
