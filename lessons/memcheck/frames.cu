// Counts the lit pixels of some frames. Every third one is dark.
#include <cstdio>

#ifndef FRAMES
#define FRAMES 5
#endif

__global__ void render(int *pixels, int frame) {
    pixels[threadIdx.x] = threadIdx.x * frame % 3;
}

void show(int frame) {
    int host[64], *pixels;
    cudaMalloc(&pixels, sizeof host);
    render<<<1, 64>>>(pixels, frame);
    cudaMemcpy(host, pixels, sizeof host, cudaMemcpyDeviceToHost);

    int lit = 0;
    for (int pixel : host) lit += pixel > 0;
    if (lit == 0) {
        printf("frame %d is dark\n", frame);
        return;
    }
    printf("frame %d has %d lit pixels\n", frame, lit);
    cudaFree(pixels);
}

int main() {
    for (int frame = 0; frame < FRAMES; frame++) show(frame);
}
