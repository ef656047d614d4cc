// Callbacks fill and drain a buffer for each stream, with an event between the streams. Main does other work meanwhile.
#include <vector>
struct Stage { int *buffer; int round; long sum; };
int pageable;
void produce(void *data) {
    Stage *stage = (Stage *)data;
    for (int i = 0; i < 32; i++) stage->buffer[i] = stage->round;
    stage->round++;
}
void consume(void *data) {
    Stage *stage = (Stage *)data;
    std::vector<int> copy(stage->buffer, stage->buffer + 32);
    for (int value : copy) stage->sum += value;
}
__global__ void increment(int *values) { values[threadIdx.x]++; }
int main() {
    Stage stages[2] = {};
    cudaStream_t streams[2];
    cudaEvent_t finished;
    cudaEventCreate(&finished);
    for (int s = 0; s < 2; s++) {
        cudaStreamCreate(&streams[s]);
        cudaMallocHost(&stages[s].buffer, 32 * sizeof(int));
    }
    std::vector<long> expected;
    for (int round = 0; round < 3; round++) {
        for (int s = 0; s < 2; s++) {
            cudaLaunchHostFunc(streams[s], produce, &stages[s]);
            increment<<<1, 32, 0, streams[s]>>>(stages[s].buffer);
            cudaLaunchHostFunc(streams[s], consume, &stages[s]);
        }
        expected.push_back(32 * (round + 1));
    }
    cudaEventRecord(finished, streams[1]);
    cudaStreamWaitEvent(streams[0], finished);
    cudaLaunchHostFunc(streams[0], [](void *data) { pageable = ((Stage *)data)[0].sum + ((Stage *)data)[1].sum; }, stages);
    // A blocking copy reads pageable memory only after the work before it.
    int *onDevice, result;
    cudaMalloc(&onDevice, sizeof(int));
    cudaMemcpy(onDevice, &pageable, sizeof(int), cudaMemcpyHostToDevice);
    cudaMemcpy(&result, onDevice, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(onDevice);
    for (Stage &stage : stages) cudaFreeHost(stage.buffer);
    return result != 2 * (expected[0] + expected[1] + expected[2]);
}
