// The callback sums into a local of main, which main prints without waiting.
//! says the callback `total`
//! says cudaStreamSynchronize
#include <cstdio>
struct Job { int *values; int sum; };
__global__ void fill(int *values) { values[threadIdx.x] = threadIdx.x; }
void total(void *data) {
    Job *job = (Job *)data;
    for (int i = 0; i < 8; i++) job->sum += job->values[i]; //! global-race
}
int main() {
    Job job = {nullptr, 0};
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMallocHost(&job.values, 8 * sizeof(int));
    fill<<<1, 8, 0, stream>>>(job.values);
    cudaLaunchHostFunc(stream, total, &job);
    printf("%d\n", job.sum); //! global-race
    cudaStreamSynchronize(stream);
    cudaFreeHost(job.values);
}
