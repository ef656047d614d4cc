// A load in inline PTX has an offset that takes the last thread out of the tile.
__global__ void shift(int *out) {
    __shared__ int tile[32];
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    unsigned address = __cvta_generic_to_shared(&tile[threadIdx.x]);
    asm volatile("ld.shared.s32 %0, [%1+4];" : "=r"(out[threadIdx.x]) : "r"(address));
}

int main() {
    int *out;
    cudaMalloc(&out, 32 * sizeof(int));
    shift<<<1, 32>>>(out);
    cudaFree(out);
}
