// CUDA allows a callback at the end of a stream to tell the host that the stream is done.
#include <iostream>
#include <memory>
#include <unistd.h>
struct Job { int *values; int sum; volatile bool done; };
__global__ void fill(int *values) { values[threadIdx.x] = threadIdx.x; }
void total(void *data) {
    std::unique_ptr<std::shared_ptr<Job>> owner((std::shared_ptr<Job> *)data);
    Job &job = **owner;
    for (int i = 0; i < 8; i++) job.sum += job.values[i];
    std::cout << "summed" << std::endl;
    job.done = true;
}
int main() {
    for (int sleeps = 0; sleeps < 2; sleeps++) {
        auto job = std::make_shared<Job>();
        cudaMallocHost(&job->values, 8 * sizeof(int));
        fill<<<1, 8>>>(job->values);
        cudaLaunchHostFunc(0, total, new std::shared_ptr<Job>(job));
        std::shared_ptr<Job> watched = job;
        std::cout << "queued" << std::endl;
        while (!watched->done)
            if (sleeps) usleep(100);
        if (job->sum != 28 || job->values[7] != 7) return 1;
        cudaFreeHost(job->values);
    }
}
