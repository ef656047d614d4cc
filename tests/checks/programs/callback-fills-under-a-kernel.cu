// A callback prepares the input in one stream while a kernel in another reads it.
int *input;
void prepare(void *) { input[0] = 7; } //! global-race
__global__ void twice(const int *in, int *out) { *out = 2 * in[0]; } //! global-race
int main() {
    int *out;
    cudaStream_t first, second;
    cudaStreamCreate(&first);
    cudaStreamCreate(&second);
    cudaMallocHost(&input, sizeof(int));
    cudaMalloc(&out, sizeof(int));
    input[0] = 0;
    cudaLaunchHostFunc(first, prepare, nullptr);
    twice<<<1, 1, 0, second>>>(input, out);
    cudaDeviceSynchronize();
    cudaFreeHost(input);
    cudaFree(out);
}
