//! says may return before the data has arrived
__device__ float factor;
__global__ void scale(float *out) { *out = 2 * factor; } //! global-race
int main() {
    float three = 3, *out;
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaMalloc(&out, sizeof(float));
    cudaMemcpyToSymbol(factor, &three, sizeof three); //! global-race
    scale<<<1, 1, 0, stream>>>(out);
    cudaFree(out);
}
